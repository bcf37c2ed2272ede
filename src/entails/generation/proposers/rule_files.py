"""The built-in rules, those of the user's files, and the components of other packages."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from entails.analysis import english
from entails.analysis.patterns import Match, base_forms, match, vocabulary
from entails.analysis.tree import Node, word
from entails.components import Move
from entails.components.lexical_syntactic.paraphrase import Paraphrase
from entails.generation.fluency import is_light
from entails.generation.seed import Seed
from entails.knowledge.rules import ARTICLES, Origin, Pattern, Rule, is_variable
from entails.logic import Relation
from entails.proof import Phenomenon

_Direction = tuple[Rule, Pattern, Pattern]
_STAND_INS = {"X": "Mary", "Y": "John", "Z": "Susan", "W": "Peter"}


def paraphrases(seed: Seed) -> Iterator[Move]:
    for component in seed.toolkit.components:
        index = _by_word(component) if isinstance(component, Paraphrase) else {}
        keys = sorted(vocabulary(seed.root) & index.keys()) if index else []
        directions = {id(each): each for key in keys for each in index[key]}
        for rule, source, target in directions.values():
            for found in filter(None, (match(source, node) for node in seed.nodes)):
                if _reads_well(rule, found):
                    moves = seed.prompted(
                        rule.phenomenon, _sketch(seed, rule, found, target), rule.name
                    )
                    yield from (move for move in moves if move.edit.site is found.head)


def plugins(seed: Seed) -> Iterator[Move]:
    """We cannot guess at their targets, so only those of their rules that need none apply."""
    for phenomenon in sorted(seed.toolkit.phenomena - set(Phenomenon)):
        yield from seed.unprompted(phenomenon)


@lru_cache(maxsize=8)
def _by_word(component: Paraphrase) -> Mapping[str, list[_Direction]]:
    index = defaultdict(list)
    for rule in (each for each in component.rules if each.is_asserted):
        sides = [(rule.source, rule.target)]
        sides += [(rule.target, rule.source)] if _is_reversible(rule) else []
        for source, target in sides:
            direction = rule, source, target
            words = (item for item in source if not is_variable(item) and item not in ARTICLES)
            for lemma in base_forms(max(words, key=len)):
                index[lemma].append(direction)
    return index


def _is_reversible(rule: Rule) -> bool:
    """Ours would make "commits suicide" of "dies", and "has a need for" of "needs"."""
    is_as_short = rule.relation is Relation.EQUIVALENCE and len(rule.source) <= len(rule.target)
    return is_as_short or rule.origin is not Origin.BUILT_IN


def _reads_well(rule: Rule, found: Match) -> bool:
    if rule.is_term:
        return True
    if found.leaves_out_complement or any(each.dep in ("conj", "advmod") for each in found.extras):
        return False
    if found.head.preposition("to") in found.extras:
        return False  # nothing "takes place to" anyone
    phrases = found.bindings.values()
    return all((each.is_noun or each.tag == "PRP") and is_light(each) for each in phrases)


def _sketch(seed: Seed, rule: Rule, found: Match, target: Pattern) -> Node:
    """The rule's other side in a sentence, since a component takes its structure from a parse."""
    if not rule.is_term:
        text = " ".join(_STAND_INS.get(item, item) for item in target).replace(" 's", "'s")
        return seed.parsed(word(text, "NN", "ROOT"))
    head, words = found.head, _as_written(rule, target)
    if head.is_verb:
        words[0] = english.inflect(words[0], head.tag)
    elif head.tag == "NNS" and not found.is_as_written:
        words[-1] = english.inflect(words[-1], "NNS")
    rest = head.without(*(child for child in head.children if child not in found.extras))
    rest = rest.without(*rest.all("det")) if words[0] in ARTICLES else rest
    return seed.parsed(seed.replaced(head, rest.but(word=" ".join(words))))


def _as_written(rule: Rule, side: Pattern) -> list[str]:
    """A pattern has lost its capitals and hyphens, but the rule's name often still has them."""
    found = re.search(r"[\s.-]*".join(map(re.escape, side)), rule.name, re.IGNORECASE)
    return found[0].split() if found else list(side)
