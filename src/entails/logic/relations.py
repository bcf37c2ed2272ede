"""The seven basic relations between sets (MacCartney and Manning 2009), and their join."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import product


class Relation(StrEnum):
    EQUIVALENCE = "equivalence"
    FORWARD = "forward_entailment"
    REVERSE = "reverse_entailment"
    NEGATION = "negation"
    ALTERNATION = "alternation"
    COVER = "cover"
    INDEPENDENCE = "independence"

    @property
    def symbol(self) -> str:
        return "≡⊏⊐^|‿#"[list(Relation).index(self)]

    @property
    def entails(self) -> bool:
        return self in (Relation.EQUIVALENCE, Relation.FORWARD)

    @property
    def contradicts(self) -> bool:
        return self in (Relation.NEGATION, Relation.ALTERNATION)

    @property
    def converse(self) -> "Relation":
        """The relation of y to x, given this relation of x to y."""
        swapped = {Relation.FORWARD: Relation.REVERSE, Relation.REVERSE: Relation.FORWARD}
        return swapped.get(self, self)


def relation_between(x: int, y: int, universe: int) -> Relation:
    """The relation between two sets, given as bit masks, neither empty nor universal."""
    if x == y:
        return Relation.EQUIVALENCE
    if x & y == x:
        return Relation.FORWARD
    if x & y == y:
        return Relation.REVERSE
    exhaustive = x | y == universe
    if not x & y:
        return Relation.NEGATION if exhaustive else Relation.ALTERNATION
    return Relation.COVER if exhaustive else Relation.INDEPENDENCE


def join(first: Relation, second: Relation) -> Relation:
    """What is known of x and z, given x `first` y and y `second` z. The order matters."""
    return _join_table()[first, second]


def conjoin(relations: Sequence[Relation], complete: bool) -> Relation:
    """The relation of x to a conjunction, given its relations to some or all of the conjuncts."""
    if any(relation.contradicts for relation in relations):
        return Relation.ALTERNATION
    if complete and all(relation.entails for relation in relations):
        return Relation.FORWARD
    return Relation.INDEPENDENCE


@cache
def _join_table() -> dict[tuple[Relation, Relation], Relation]:
    # Derived from the set semantics, so that no cell can be miscopied. Four elements are enough
    # to tell the cells with one outcome from the rest; the tests confirm it on larger universes.
    universe = 0b1111
    sets = range(1, universe)
    between = {(x, y): relation_between(x, y, universe) for x, y in product(sets, repeat=2)}
    outcomes: defaultdict[tuple[Relation, Relation], set[Relation]] = defaultdict(set)
    for x, y, z in product(sets, repeat=3):
        outcomes[between[x, y], between[y, z]].add(between[x, z])
    return {
        cell: found.pop() if len(found) == 1 else Relation.INDEPENDENCE
        for cell, found in outcomes.items()
    }
