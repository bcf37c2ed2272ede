"""The matcher for rule patterns such as "X is the author of Y".

A pattern is matched against a tree, and is never parsed itself: its words must be connected in
the tree and stand in the same order, and each variable takes one whole phrase.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from entails.analysis.nouns import in_role, is_nominal
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of
from entails.knowledge import lexicon
from entails.knowledge.rules import is_variable

_ARTICLES = ("a", "an", "the")
_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "dative", "attr", "acomp", "pobj", "poss", "prt")
_ENTITIES = {
    "person": ("PERSON",),
    "organization": ("ORG",),
    "place": ("GPE", "LOC", "FAC"),
    "time": ("DATE", "TIME"),
}


@dataclass(frozen=True)
class Match:
    head: Node
    bindings: Mapping[str, Node]
    extras: tuple[Node, ...]  # dependents of the head that the pattern says nothing about

    def filled(self, bindings: Mapping[str, Node]) -> Node:
        """The words of the pattern, as they stand in this match, around other phrases."""
        fillers = {self.bindings[name]: phrase for name, phrase in bindings.items()}

        def build(node: Node) -> Node:
            if node in fillers:
                bare = fillers[node].without(*fillers[node].all("case"))
                return in_role(bare, node.dep).adding(right=(c.copy() for c in node.all("case")))
            left, right = (
                tuple(build(child) for child in side if child not in self.extras)
                for side in (node.left, node.right)
            )
            return node.but(left=left, right=right, offset=-1)

        return build(self.head)


@lru_cache(maxsize=50_000)
def base_forms(item: str) -> frozenset[str]:
    """The lemmas that a word of a pattern may stand for."""
    from lemminflect import getAllLemmas

    return frozenset((item, *(lemma for found in getAllLemmas(item).values() for lemma in found)))


def match(pattern: tuple[str, ...], head: Node) -> Match | None:
    items = tuple(item for item in pattern if item not in (*_ARTICLES, "'s"))
    for end, bindings, extras in _match(items, 0, head, is_top=True):
        if end == len(items):
            return Match(head, bindings, extras)
    return None


def has_type(phrase: Node, wanted: str) -> bool:
    if wanted == "name":
        return phrase.is_name
    is_common_person = wanted == "person" and not phrase.is_name and lexicon.is_person(phrase.lemma)
    return is_common_person or phrase.entity in _ENTITIES[wanted]


_Partial = tuple[int, dict[str, Node], tuple[Node, ...]]


def _match(items: tuple[str, ...], start: int, node: Node, is_top: bool) -> list[_Partial]:
    partials: list[_Partial] = [(start, {}, ())]
    for part in (*node.left, node, *node.right):
        partials = [
            (end, bindings | more, extras + skipped)
            for at, bindings, extras in partials
            for end, more, skipped in _advance(items, at, node, part, is_top)
        ]
    return partials


def _advance(
    items: tuple[str, ...], at: int, head: Node, part: Node, is_top: bool
) -> Iterator[_Partial]:
    item = items[at] if at < len(items) else ""
    if part is head:
        length = len(head.form.split())
        if " ".join(items[at : at + length]) == head.form.lower():
            yield at + length, {}, ()
        elif item and not is_variable(item) and head.lemma in base_forms(item):
            yield at + 1, {}, ()
        return
    if is_variable(item) and is_nominal(part) and part.dep in _ARGUMENTS:
        yield at + 1, {item: part}, ()
    if item and part.dep != "aux":
        yield from _match(items, at, part, is_top=False)
    has_variables = any(map(is_variable, items))
    if part.form in _ARTICLES and not (is_top and head.is_noun):
        yield at, {}, ()
    elif is_top and not (has_variables and _is_essential(head, part)):
        yield at, {}, (part,)


def _is_essential(head: Node, part: Node) -> bool:
    """Whether a pattern that leaves this dependent out describes something else."""
    if part.dep == "auxpass":
        return form_of(head).passive
    return part.dep in (*_ARGUMENTS, "xcomp", "ccomp", "oprd", "conj") and head.is_verb
