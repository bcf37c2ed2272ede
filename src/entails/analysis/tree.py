"""Immutable dependency trees. An edit builds a new tree that shares the untouched phrases."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
DETERMINER_ROLES = ("predet", "det", "nummod")
# These go with their head: they are never aligned, inserted or deleted on their own.
_FUNCTION_ROLES = frozenset(
    (*DETERMINER_ROLES, "aux", "auxpass", "neg", "case", "mark", "cc", "preconj", "expl", "prt")
)
# Agreement and the shape of the article follow from the other words.
_SAME_FORM = {"an": "a", "are": "is", "am": "is", "were": "was", "has": "have", "does": "do"}


@dataclass(frozen=True, eq=False, repr=False)
class Node:
    """A word with the phrase that it heads. Tags are Penn's, and roles are spaCy's."""

    word: str
    lemma: str
    tag: str
    dep: str
    left: tuple["Node", ...] = ()
    right: tuple["Node", ...] = ()
    entity: str = ""  # the type of the named entity that the word is part of
    opens: str = ""  # punctuation before and after the phrase
    closes: str = ""
    quoted: bool = False
    fused: str = ""  # "body" where the word is written as one with its determiner: "nobody"
    offset: int = -1  # of the word in its sentence; negative if an edit put it there

    def __repr__(self) -> str:
        parts = (*map(repr, self.left), f"{self.word}/{self.tag}", *map(repr, self.right))
        return f"{self.dep}({' '.join(parts)})"

    def but(self, **changes: Any) -> "Node":
        # The search makes thousands of these, and `dataclasses.replace` is several times slower.
        changed = object.__new__(Node)
        known = self.__dict__
        changed.__dict__.update(
            {name: known[name] for name in Node.__dataclass_fields__}, **changes
        )
        return changed

    @cached_property
    def children(self) -> tuple["Node", ...]:
        return self.left + self.right

    @cached_property
    def nodes(self) -> tuple["Node", ...]:
        """Every word of the phrase, in order."""
        before = [node for child in self.left for node in child.nodes]
        return (*before, self, *(node for child in self.right for node in child.nodes))

    @cached_property
    def form(self) -> str:
        """The word as it is compared. Case and punctuation count only where they change it:
        "US" and "us", "5 mW" and "5 MW", "No," and "no", a loss of "($500)" and "$500".
        """
        is_unit = len(self.word) <= 4 and any(child.dep == "nummod" for child in self.left)
        keeps_case = is_unit or (self.is_name and self.word.isupper())
        word = self.word if keeps_case else self.word.lower()
        if (
            "(" in self.opens
            and (self.tag == "CD" or is_unit)
            and self.dep not in ("appos", "nmod")
        ):
            return f"({word})"
        return f"{word}," if self.dep == "intj" and word == "no" else _SAME_FORM.get(word, word)

    @cached_property
    def forms(self) -> tuple[str, ...]:
        return tuple(part for node in self.nodes for part in node.form.split())

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @cached_property
    def is_name(self) -> bool:
        return self.tag.startswith("NNP")

    @property
    def is_pronoun(self) -> bool:
        return self.tag.startswith("PRP")

    @property
    def is_content(self) -> bool:
        return self.dep not in _FUNCTION_ROLES

    @property
    def is_preposition(self) -> bool:
        return self.dep in ("prep", "agent") or (self.tag == "IN" and bool(self.child("pobj")))

    @property
    def is_set_off(self) -> bool:
        """Whether commas, dashes or brackets mark the phrase as an aside."""
        return any(mark in self.opens for mark in ",(—")

    @cached_property
    def pos(self) -> str:
        """WordNet's part of speech, or "" for a word that it does not list."""
        return {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}.get(self.tag[:2], "")

    @property
    def subject(self) -> "Node | None":
        return self.child(*SUBJECTS)

    @cached_property
    def term(self) -> str:
        """The lemma with its particle: "give up"."""
        particle = self.child("prt")
        return f"{self.lemma} {particle.lemma}" if particle else self.lemma

    def child(self, *deps: str) -> "Node | None":
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def all(self, *deps: str) -> list["Node"]:
        return [child for child in self.children if child.dep in deps]

    def preposition(self, *words: str) -> "Node | None":
        """The first dependent that is one of these prepositions and has an object."""
        for child in self.children:
            if child.lemma in words and child.child("pobj"):
                return child
        return None

    def without(self, *unwanted: "Node | None") -> "Node":
        return self.but(
            left=tuple(child for child in self.left if child not in unwanted),
            right=tuple(child for child in self.right if child not in unwanted),
        )

    def swapping(self, old: "Node", new: "Node") -> "Node":
        return self.but(
            left=tuple(new if child is old else child for child in self.left),
            right=tuple(new if child is old else child for child in self.right),
        )

    def adding(self, left: Iterable["Node"] = (), right: Iterable["Node"] = ()) -> "Node":
        """With more dependents at the outer ends of the phrase."""
        return self.but(left=(*left, *self.left), right=(*self.right, *right))

    def as_role(self, dep: str) -> "Node":
        """The phrase moved to another role, leaving the punctuation of its old place behind."""
        return self.but(dep=dep, opens="", closes="")

    def in_place_of(self, old: "Node") -> "Node":
        return self.but(dep=old.dep, opens=old.opens, closes=old.closes)

    def copy(self) -> "Node":
        """A copy for use in another sentence, or a second time in this one."""
        return self.but(
            left=tuple(child.copy() for child in self.left),
            right=tuple(child.copy() for child in self.right),
            offset=-1,
        )


def word(text: str, tag: str, dep: str, *right: Node) -> Node:
    return Node(text, text.lower(), tag, dep, right=right)


class Tree:
    """A sentence: its root, with the way up from each node."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.nodes = root.nodes
        self._parents = {child: node for node in self.nodes for child in node.children}

    def parent(self, node: Node) -> Node | None:
        return self._parents.get(node)

    def ancestors(self, node: Node) -> Iterator[Node]:
        while parent := self._parents.get(node):
            yield parent
            node = parent

    def clause(self, node: Node) -> Node:
        """The nearest verb at or above a node, or else the root."""
        return next((up for up in (node, *self.ancestors(node)) if up.is_verb), self.root)

    def span(self, node: Node) -> tuple[int, int]:
        start = self.nodes.index(node.nodes[0])
        return start, start + len(node.nodes)
