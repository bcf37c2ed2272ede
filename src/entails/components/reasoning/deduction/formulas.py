"""First-order formulas as plain data."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal


class Untranslatable(Exception):
    """The phrase has no formula that we could stand behind."""


@dataclass(frozen=True, order=True)
class Modifier:
    """Words that are not analysed. They are part of the name of their predicate."""

    text: str
    narrows: bool = False  # whatever the predicate holds of with them, it holds of without
    precedes: bool = False
    is_adjective: bool = False


@dataclass(frozen=True, order=True)
class Predicate:
    word: str
    pos: str  # WordNet's, or "p" for a preposition
    time: str = ""  # tense, aspect and modality; "" is the simple present
    roles: tuple[str, ...] = ()  # of the arguments after the first
    modifiers: tuple[Modifier, ...] = ()

    def __str__(self) -> str:
        before = (each.text for each in self.modifiers if each.precedes)
        after = (each.text for each in self.modifiers if not each.precedes)
        roles = ("…" if role == "object" else f"{role} …" for role in self.roles)
        return " ".join((*before, self.word, *after, *roles))


@dataclass(frozen=True)
class Term:
    name: str
    is_variable: bool = False
    entity: str | None = field(default=None, compare=False)  # of a name; "" if of unknown type


@dataclass(frozen=True)
class Atom:
    predicate: Predicate
    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Same:
    one: Term
    other: Term


@dataclass(frozen=True)
class Exceeds:
    """`upper` is strictly higher than `lower` on a scale."""

    scale: Predicate
    upper: Term
    lower: Term


@dataclass(frozen=True)
class Compound:
    operator: Literal["not", "and", "or"]
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class ForAll:
    variables: tuple[Term, ...]
    body: "Formula"


Formula = Atom | Same | Exceeds | Compound | ForAll
Property = Callable[[Term], Formula]


def negated(formula: Formula) -> Formula:
    return Compound("not", (formula,))


def all_of(*parts: Formula) -> Formula:
    return Compound("and", parts)


def any_of(*parts: Formula) -> Formula:
    return Compound("or", parts)


def implies(condition: Formula, consequence: Formula) -> Formula:
    return any_of(negated(condition), consequence)


def iff(one: Formula, other: Formula) -> Formula:
    return all_of(implies(one, other), implies(other, one))


def exists(variable: Term, body: Formula) -> Formula:
    return negated(ForAll((variable,), negated(body)))


def joined(coordinator: str, parts: list[Formula]) -> Formula:
    if coordinator == "and":
        return all_of(*parts)
    if coordinator == "or":
        return any_of(*parts)
    if coordinator == "nor":
        return negated(any_of(*parts))
    raise Untranslatable


def literals(formula: Formula) -> Iterator[Atom | Same | Exceeds]:
    if isinstance(formula, Compound):
        for part in formula.parts:
            yield from literals(part)
    elif isinstance(formula, ForAll):
        yield from literals(formula.body)
    else:
        yield formula


@dataclass(frozen=True, eq=False)
class Fact:
    """A formula that a proof may use, in words, and why it may not be so."""

    formula: Formula
    text: str
    doubt: str | None = None
