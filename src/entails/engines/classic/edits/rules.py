"""The probability that one word entails or contradicts another, by each resource."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from entails.engines.classic.edits.distance import Floats
from entails.engines.classic.edits.scheme import Resource, RuleKind
from entails.engines.classic.edits.terms import Term
from entails.knowledge import lexicon
from entails.knowledge.rules import Origin, Rule, is_acronym, is_variable

Links = dict[str, dict[str, Annotated[float, Field(gt=0, le=1)]]]
Probabilities = dict[tuple[Resource, RuleKind], Floats]  # words of the text by the hypothesis's

_LIKELY = 0.8  # of a WordNet link that holds for only some senses, or joins two parts of speech
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RuleTable:
    resource: Resource
    kind: RuleKind
    links: Links
    verbs_only: bool = False


def tables_of(rules: Iterable[Rule]) -> tuple[RuleTable, ...]:
    """The user's rules that replace one word by another."""
    tables: dict[tuple[RuleKind, bool], Links] = {}
    unused = []
    for rule in (rule for rule in rules if rule.origin is not Origin.BUILT_IN):
        if not (words := _words(rule)):
            unused.append(rule)
            continue
        for (one, other), relation in (
            (words, rule.relation),
            (words[::-1], rule.relation.converse),
        ):
            if relation.entails or relation.contradicts:
                kind: RuleKind = "entailment" if relation.entails else "contradiction"
                links = tables.setdefault((kind, rule.verbs_only), {}).setdefault(one, {})
                links[other] = max(rule.probability, links.get(other, 0))
    if unused:
        said = "EDITS edits single words, so it leaves out %d of the rules. The first is at %s."
        _log.warning(said, len(unused), unused[0].place)
    return tuple(RuleTable("files", kind, links, verbs) for (kind, verbs), links in tables.items())


def _words(rule: Rule) -> tuple[str, str] | None:
    """Of "sofa → couch", and of "X buys Y → X acquires Y"."""
    source, target = rule.source, rule.target
    if len(source) == len(target) == 1:
        return source[0], target[0]
    is_clause = len(source) == len(target) == 3 and all(map(is_variable, source[::2]))
    if not is_clause or source[::2] != target[::2] or rule.constraints:
        return None
    from lemminflect import getLemma

    return getLemma(source[1], "VERB")[0], getLemma(target[1], "VERB")[0]


def probabilities(
    text: Sequence[Term], hypothesis: Sequence[Term], tables: Iterable[RuleTable]
) -> Probabilities:
    found: Probabilities = defaultdict(lambda: np.zeros((len(text), len(hypothesis))))
    _add_wordnet(text, hypothesis, found)
    for table in tables:
        matrix, targets = found[table.resource, table.kind], defaultdict(list)
        for j, key in _keys(hypothesis, table.verbs_only):
            targets[key].append(j)
        for i, key in _keys(text, table.verbs_only):
            links = table.links.get(key, {})
            for other in links.keys() & targets.keys():
                matrix[i, targets[other]] = np.maximum(matrix[i, targets[other]], links[other])
    return dict(found)


def _keys(terms: Sequence[Term], verbs_only: bool) -> Iterator[tuple[int, str]]:
    for at, term in enumerate(terms):
        if not verbs_only or term.pos == "v" or not term.tag:
            yield from ((at, key) for key in {term.lemma, term.word})
            if is_acronym(letters := term.text.replace(".", "")):
                yield at, letters


def _add_wordnet(text: Sequence[Term], hypothesis: Sequence[Term], found: Probabilities) -> None:
    """Only English words have a part of speech."""
    targets = [(j, term) for j, term in enumerate(hypothesis) if term.content and term.pos]
    for i, one in enumerate(text):
        for j, other in targets if one.content and one.pos else ():
            if one.lemma == other.lemma:
                continue
            if one.pos != other.pos:
                if lexicon.are_related(one.lemma, one.pos, other.lemma, other.pos):
                    found["wordnet", "entailment"][i, j] = _LIKELY
            elif link := lexicon.opposition(one.lemma, other.lemma, one.pos):
                found["wordnet", "contradiction"][i, j] = 1 if link.sure else _LIKELY
            elif link := lexicon.containment(one.lemma, other.lemma, one.pos):
                found["wordnet", "entailment"][i, j] = 1 if link.sure else _LIKELY
