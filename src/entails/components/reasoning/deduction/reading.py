"""What is noted about a sentence while it is translated."""

from dataclasses import dataclass, field, replace
from itertools import count

from entails.analysis.tree import Node, Tree
from entails.components.reasoning.deduction.formulas import Atom, Formula, Modifier, Term
from entails.knowledge import lexicon

# The same words may mean something else in the next sentence.
_SHIFTING = frozenset(
    ("he", "him", "his", "she", "her", "hers", "it", "its", "they", "them", "their", "theirs")
) | {"this", "these", "those", "such", "other", "another", "same", "else", "there", "then", "so"}


@dataclass(frozen=True)
class Amount:
    """ "Most A are B" as a bare proposition. Axioms relate it to others of its kind."""

    proposition: Atom
    quantifier: str
    restrictor: Formula
    body: Formula
    at_least: int | None  # None where the amount is a share of the restrictor, or vague
    is_bare: bool  # a bare numeral gives a lower bound, but may be meant to be exact


MEMBER = Term("member", is_variable=True)  # the free variable in the parts of an Amount


@dataclass(frozen=True)
class Place:
    """Where in a formula a phrase stands."""

    is_top: bool = True  # under no operator
    is_downward: bool = False
    is_conditional: bool = False
    is_quantified: bool = False
    gap: tuple[Node, Term] | None = None  # a relative pronoun, and what it stands for

    def below(self, *, downward: bool = False, quantified: bool = False) -> "Place":
        return replace(
            self,
            is_top=False,
            is_downward=self.is_downward != downward,
            is_quantified=self.is_quantified or quantified,
        )


@dataclass
class Reading:
    tree: Tree
    doubts: list[str] = field(default_factory=list)
    descriptions: list[Formula] = field(default_factory=list)  # "the dog" is a dog
    givens: list[Formula] = field(default_factory=list)  # "all dogs": there are dogs
    amounts: list[Amount] = field(default_factory=list)
    is_conditional: bool = False
    _numbers: "count[int]" = field(default_factory=count)

    def variable(self) -> Term:
        return Term(f"x{next(self._numbers)}", is_variable=True)

    def words(self, phrase: Node) -> str:
        """The phrase as an unanalysed name."""
        for node in phrase.nodes:
            is_bare = node.tag in ("DT", "CD") and node.dep in ("dobj", "nsubj", "nsubjpass")
            if node.form in _SHIFTING or is_bare or node.form in ("one", "ones"):
                self.doubts.append(f"“{node.word}” is taken to mean the same throughout")
        return " ".join(phrase.forms)

    def opaque(self, phrase: Node, *, narrows: bool = False) -> Modifier:
        precedes = phrase.dep in ("amod", "compound")
        # The parser calls the same word an adjective here and a noun there; WordNet does not.
        is_adjective = precedes and bool(lexicon.kind(phrase.form, "a"))
        return Modifier(self.words(phrase), narrows, precedes, is_adjective)
