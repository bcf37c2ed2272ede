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
from entails.knowledge.rules import ARTICLES, Pattern, is_acronym, is_variable, pieces

_COMPLEMENTS = ("dobj", "dative", "attr", "acomp", "pobj", "xcomp", "ccomp", "oprd")
_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "dative", "attr", "acomp", "pobj", "poss")
_ENTITIES = {
    "person": ("PERSON",),
    "organization": ("ORG",),
    "place": ("GPE", "LOC", "FAC"),
    "time": ("DATE", "TIME"),
}


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    head: Node
    bindings: Mapping[str, Node]
    extras: tuple[Node, ...]  # dependents of the head that the pattern says nothing about

    @property
    def is_as_written(self) -> bool:
        """Whether the head has the very form that the pattern gives it."""
        return _pieces(self.head.word)[-1].lower() in map(str.lower, self.pattern)

    @property
    def leaves_out_complement(self) -> bool:
        """ "X runs" matches "Ada runs a shop", but is about something else."""
        if not self.head.is_verb:
            return False
        is_passive = form_of(self.head).passive
        return any(
            extra.dep in _COMPLEMENTS or (extra.dep == "auxpass" and is_passive)
            for extra in self.extras
        )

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


def match(pattern: Pattern, head: Node) -> Match | None:
    items = _without_articles(pattern)
    for end, bindings, extras in _match(items, 0, head, is_top=True):
        if end == len(items):
            return Match(pattern, head, bindings, extras)
    return None


def has_type(phrase: Node, wanted: str) -> bool:
    if wanted == "name":
        return phrase.is_name
    is_common_person = wanted == "person" and not phrase.is_name and lexicon.is_person(phrase.lemma)
    return is_common_person or phrase.entity in _ENTITIES[wanted]


@lru_cache(maxsize=10_000)
def base_forms(item: str) -> frozenset[str]:
    """What a word of a pattern may stand for. One of them is in the `vocabulary` of any match."""
    return frozenset((item.lower(), *_lemmas(item, "n"), *_lemmas(item, "v")))


def vocabulary(root: Node) -> set[str]:
    return {form for node in root.nodes for form in _spellings(node.word, node.lemma)}


def written(root: Node) -> list[str]:
    """The words of a phrase, to be compared by `is_written`."""
    return [piece for node in root.nodes for piece in _pieces(node.word)]


def is_written(item: str, word: str) -> bool:
    return word == item if is_acronym(item) else word.lower() == item


_Partial = tuple[int, dict[str, Node], tuple[Node, ...]]


def _match(items: Pattern, start: int, node: Node, is_top: bool) -> list[_Partial]:
    partials: list[_Partial] = [(start, {}, ())]
    for part in (*node.left, node, *node.right):
        partials = [
            (end, bindings | more, extras + skipped)
            for at, bindings, extras in partials
            for end, more, skipped in _advance(items, at, node, part, is_top)
        ]
    return partials


def _advance(items: Pattern, at: int, head: Node, part: Node, is_top: bool) -> Iterator[_Partial]:
    if part is head:
        if length := _length_matched(items[at:], head):
            yield at + length, {}, ()
        return
    item = items[at] if at < len(items) else ""
    if is_variable(item) and is_nominal(part) and part.dep in _ARGUMENTS:
        yield at + 1, {item: part}, ()
    if item and part.dep != "aux":
        yield from _match(items, at, part, is_top=False)
    if part.dep == "case" or (part.form in ARTICLES and not (is_top and head.is_noun)):
        yield at, {}, (part,) if is_top else ()
    elif is_top and part.dep != "prt":  # to give up is not to give
        yield at, {}, (part,)


def _length_matched(items: Pattern, node: Node) -> int:
    """How many of the items a node stands for; "part-time" is one node and two items."""
    words = _without_articles(_pieces(node.word))
    if not words or len(words) > len(items) or not all(map(is_written, items, words[:-1])):
        return 0
    item, word = items[len(words) - 1], words[-1]
    if is_variable(item):
        return 0
    if is_written(item, word) or (node.is_noun and is_written(item, word.removesuffix("s"))):
        return len(words)
    # By part of speech, so that a rule about "training" is not one about trains.
    inflects = not is_acronym(item) and node.pos in ("n", "v")
    lemma = _pieces(node.lemma)[-1]
    return len(words) if inflects and lemma in (item, *_lemmas(item, node.pos)) else 0


@lru_cache(maxsize=10_000)
def _without_articles(items: Pattern) -> Pattern:
    # A final "a" is a letter, as in "hepatitis A".
    return (*(item for item in items[:-1] if item not in (*ARTICLES, "'s")), *items[-1:])


@lru_cache(maxsize=10_000)
def _pieces(word: str) -> tuple[str, ...]:
    return tuple(pieces(word)) or (word,)


@lru_cache(maxsize=10_000)
def _spellings(word: str, lemma: str) -> frozenset[str]:
    words = _pieces(word.lower())
    return frozenset((*words, words[-1].removesuffix("s"), _pieces(lemma)[-1]))


@lru_cache(maxsize=10_000)
def _lemmas(item: str, pos: str) -> tuple[str, ...]:
    from lemminflect import getAllLemmas

    part = "NOUN" if pos == "n" else "VERB"
    if lemmas := getAllLemmas(item.lower()).get(part):
        return tuple(lemmas)
    # A user's own word, whose lemma the parser can only guess: "onboarded" is of "onboarde".
    stems = {item.removesuffix(ending) for ending in ("s", "es", "ed" if pos == "v" else "")}
    guesses = {guess for stem in stems for guess in (stem, f"{stem}e")}
    return tuple(guess for guess in guesses if part not in getAllLemmas(guess))
