"""Intervals on a line, and the relation between two of them as sets."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from entails.logic import Relation

Number = Fraction | int


@dataclass(frozen=True)
class Interval:
    low: Number | None  # None where there is no limit
    high: Number | None
    open_low: bool = False
    open_high: bool = False

    @property
    def ends(self) -> list[Number]:
        return [end for end in (self.low, self.high) if end is not None]

    def map(self, increasing: Callable[[Fraction], Fraction]) -> "Interval":
        low, high = (
            None if end is None else increasing(Fraction(end)) for end in (self.low, self.high)
        )
        return replace(self, low=low, high=high)

    def widened(self, margin: Number) -> "Interval":
        low = None if self.low is None else self.low - margin
        return replace(self, low=low, high=None if self.high is None else self.high + margin)

    def precedes(self, other: "Interval") -> bool:
        if self.high is None or other.low is None:
            return False
        return (self.high, not (self.open_high or other.open_low)) < (other.low, True)

    def is_within(self, other: "Interval") -> bool:
        above = other.low is None or (
            self.low is not None and (self.low, self.open_low) >= (other.low, other.open_low)
        )
        below = other.high is None or (
            self.high is not None and (self.high, other.open_high) <= (other.high, self.open_high)
        )
        return above and below

    def relation(self, other: "Interval") -> Relation:
        if self.is_within(other):
            return Relation.EQUIVALENCE if other.is_within(self) else Relation.FORWARD
        if other.is_within(self):
            return Relation.REVERSE
        is_apart = self.precedes(other) or other.precedes(self)
        return Relation.ALTERNATION if is_apart else Relation.INDEPENDENCE

    def show(self, number: Callable[[Number], str]) -> str:
        if self.low is not None and self.low == self.high:
            return number(self.low)
        low = "(−∞" if self.low is None else "[("[self.open_low] + number(self.low)
        high = "∞)" if self.high is None else number(self.high) + "])"[self.open_high]
        return f"{low}, {high}"


@dataclass(frozen=True)
class Comparison:
    relation: Relation
    sure: bool
    note: str  # the arithmetic

    def provided(self, condition: bool) -> "Comparison":
        return replace(self, sure=self.sure and condition)


def agreed(relations: Iterable[Relation]) -> Relation | None:
    """The relation that holds on every one of several readings, if there is one."""
    found = set(relations)
    if len(found) == 2 and found & {Relation.FORWARD, Relation.REVERSE}:
        found.discard(Relation.EQUIVALENCE)
    return found.pop() if len(found) == 1 else None


def figure(value: Number) -> str:
    if value.denominator == 1:
        return f"{value.numerator:,}"
    return f"{float(value):,.6f}".rstrip("0").rstrip(".")
