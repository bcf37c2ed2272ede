"""Predicate-argument instances: a template, and what fills its two slots in one sentence."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from entails.acquisition.corpus.canonical import clauses
from entails.acquisition.corpus.templates import template_of
from entails.analysis.nouns import conjuncts
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of
from entails.knowledge.wordlists import WORDS

_PLAIN_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_MAX_CONJUNCTS = 6  # of a list; each is paired with each of the other slot's


class Occurrence(NamedTuple):
    document: str
    sentence: str


class Filler(NamedTuple):
    head: str  # its lemma
    text: str  # the head as it is written, after its modifiers
    is_plural: bool


class Instance(NamedTuple):
    template: str
    x: Filler
    y: Filler
    place: Occurrence

    @property
    def heads(self) -> tuple[str, str]:
        return self.x.head, self.y.head


Instances = Mapping[str, Sequence[Instance]]  # by template


@dataclass(frozen=True)
class Candidate:
    """A template that a method finds to be like the pivot."""

    template: str
    is_inverted: bool  # its subject is the pivot's Y
    score: float
    is_narrower: bool | None = None  # than the pivot, if the method can tell


def ranked(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Best first, each template in the better of its two orientations."""
    best: dict[str, Candidate] = {}
    for each in sorted(candidates, key=lambda c: (-c.score, c.template, c.is_inverted)):
        best.setdefault(each.template, each)
    return list(best.values())


def by_template(instances: Iterable[Instance]) -> dict[str, list[Instance]]:
    """A sentence that is repeated, as a notice on every page is, counts once."""
    found: dict[str, dict[tuple[str, ...], Instance]] = defaultdict(dict)
    for each in instances:
        found[each.template].setdefault((*each.heads, each.place.sentence), each)
    return {template: list(distinct.values()) for template, distinct in found.items()}


def instances_in(root: Node, place: Occurrence) -> list[Instance]:
    found = (
        Instance(template_of(*words), x, y, place)
        for clause in clauses(root)
        if clause.subject and not form_of(clause).negation
        for words, other in _paths(clause)
        if all(map(_PLAIN_WORD.fullmatch, words))
        for x, y in product(_fillers(clause.subject), _fillers(other))
        if x.head != y.head
    )
    return list(dict.fromkeys(found))


def _paths(verb: Node) -> Iterator[tuple[list[str], Node]]:
    """The words between the subject and each other argument. None leaves out a complement."""
    if any(child.dep in ("xcomp", "ccomp", "oprd", "dative", "agent") for child in verb.right):
        return
    is_passive = form_of(verb).passive
    start = ["is", verb.form] if is_passive else ["is" if verb.lemma == "be" else verb.lemma]
    start += (particle.lemma for particle in verb.all("prt"))
    after = [child for child in verb.right if child.dep not in ("advmod", "prt")]
    complement = next((c for c in after if c.dep in ("dobj", "attr", "acomp")), None)
    if complement:
        if complement.dep == "dobj" and not is_passive:
            yield start, complement
        if complement.is_name or complement.pos not in ("n", "a") or _is_denied(complement):
            return
        start = [*start, complement.lemma if complement.is_noun else complement.form]
        after = [*complement.right, *after[after.index(complement) + 1 :]]
    # Only the nearest preposition: a later one is seldom the predicate's own.
    if after and after[0].dep == "prep" and (other := after[0].child("pobj")):
        yield [*start, after[0].form], other


def _fillers(phrase: Node) -> Iterator[Filler]:
    if _is_denied(phrase):
        return
    for noun in conjuncts(phrase)[:_MAX_CONJUNCTS]:
        if noun.is_noun and not noun.fused and any(map(str.isalpha, noun.word)):
            modifiers = (
                n.word for c in noun.left if c.dep in ("compound", "amod") for n in c.nodes
            )
            text = " ".join((*modifiers, noun.word))
            yield Filler(noun.lemma.lower(), text, noun.tag in ("NNS", "NNPS"))


def _is_denied(phrase: Node) -> bool:
    return any(child.lemma in WORDS["negatives"] for child in phrase.left)
