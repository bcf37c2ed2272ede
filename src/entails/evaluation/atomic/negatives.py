"""Negatives to balance the positives, by the three operations of thesis section 6.5."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from entails.analysis import english
from entails.analysis.discourse import Discourse
from entails.analysis.parsing.parser import Parser
from entails.components import Move
from entails.engines import ProofEngine
from entails.evaluation.atomic.direction import is_loosely_directed
from entails.evaluation.atomic.fluency import HONORIFICS, is_written_back, reads_well
from entails.evaluation.atomic.misapplication import misapplied
from entails.evaluation.atomic.wording import changed_words, single_move
from entails.formats import AtomicPair
from entails.generation import Varier
from entails.logic import Relation
from entails.proof import Label, Phenomenon

if TYPE_CHECKING:
    from entails.evaluation.atomic.decomposer import Decomposer


class _Negative(NamedTuple):
    operation: str
    text: str
    hypothesis: str
    label: Label


def with_negatives(
    pairs: Iterable[AtomicPair], decomposer: "Decomposer", seed: int = 0
) -> list[AtomicPair]:
    """The pairs, with as many negatives as positives for each parent and phenomenon, if possible.

    A parent's negatives depend on the seed and on its own pairs, never on its neighbours.
    """
    balanced = []
    for _, group in groupby(pairs, key=lambda pair: pair.parent):
        own = list(group)
        excess: Counter[str] = Counter()
        for pair in own:
            excess[pair.phenomenon] += 1 if pair.label is Label.ENTAILMENT else -1
        for pair in own:
            balanced.append(pair)
            is_wanted = pair.label is Label.ENTAILMENT and excess[pair.phenomenon] > 0
            if is_wanted and (negative := _negative(pair, decomposer, seed)):
                balanced.append(negative)
                excess[pair.phenomenon] -= 1
    return balanced


def _negative(pair: AtomicPair, decomposer: "Decomposer", seed: int) -> AtomicPair | None:
    parser, rules = decomposer.parser, decomposer.rules
    move = single_move(pair.text, pair.hypothesis, pair.phenomenon, parser, decomposer.toolkit)
    if not move:
        return None
    chance = random.Random(f"{seed} {pair.text} {pair.hypothesis}")
    operations = [_inverted(pair, move), _misapplied(pair, move, parser)]
    operations.append(_opposed(pair, move, decomposer.opposer, Phenomenon.SEMANTIC_OPPOSITION))
    chance.shuffle(operations)
    # A plain "not" comes last, since a system can spot it without reading the text.
    for operation in (*operations, _opposed(pair, move, decomposer.opposer, Phenomenon.NEGATION)):
        candidates = list(operation)
        chance.shuffle(candidates)
        for each in candidates:
            if not _is_entailed(each, rules):
                shown = " ⋢ ".join(changed_words(each.text, each.hypothesis))
                return replace(pair, id=f"{pair.id}n", instantiation=shown, **each._asdict())
    return None


def _is_entailed(negative: _Negative, rules: ProofEngine) -> bool:
    return rules.judge(negative.text, negative.hypothesis).label is Label.ENTAILMENT


def _inverted(pair: AtomicPair, move: Move) -> Iterator[_Negative]:
    """The rule run backwards, where it has left something out."""
    if move.relation is not Relation.FORWARD or is_loosely_directed(move):
        return
    kept = {node.lemma for node in move.after.nodes}
    lost = [node for node in move.before.nodes if node.lemma not in kept]
    # A first name, an acronym or an "also" adds too little for the longer sentence not to follow.
    lost = [node for node in lost if not node.word.isupper() and node.form not in HONORIFICS]
    is_slight = move.edit.rule.endswith(("first-name", "connective"))
    if not is_slight and any(node.pos or node.tag == "CD" for node in lost):
        yield _Negative("inverted", pair.hypothesis, pair.text, Label.UNKNOWN)


def _misapplied(pair: AtomicPair, move: Move, parser: Parser) -> Iterator[_Negative]:
    """Whether the wrong word contradicts the text is open, so the label is two-way."""
    roots = (sentence.root for sentence in Discourse(pair.text, parser).sentences)
    for wrong in misapplied(move, [node for root in roots if root for node in root.nodes]):
        yield _Negative("misapplied", pair.text, english.sentence(wrong), Label.NON_ENTAILMENT)


def _opposed(
    pair: AtomicPair, move: Move, opposer: Varier, phenomenon: Phenomenon
) -> Iterator[_Negative]:
    """What contradicts the hypothesis also contradicts the text that entails it."""
    for variation in opposer.vary(pair.hypothesis):
        opposite = variation.move
        is_wanted = opposite.edit.phenomenon is phenomenon and opposite.relation.contradicts
        is_same_word = opposite.edit.site.form == move.edit.result.form
        if not is_wanted or (phenomenon is Phenomenon.SEMANTIC_OPPOSITION and not is_same_word):
            continue
        if is_written_back(variation.origin) and reads_well(opposite):
            hypothesis = english.sentence(opposite.after.root)
            yield _Negative("opposed", pair.text, hypothesis, Label.CONTRADICTION)
