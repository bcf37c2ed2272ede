"""The relations and their join, against set theory."""

import random
from collections import defaultdict
from itertools import combinations, product

import pytest

from entails.logic import Relation, join
from entails.logic.relations import relation_between


def defined_relation(x: frozenset, y: frozenset, universe: frozenset) -> Relation:
    """MacCartney's definitions, written apart from the bit masks under test."""
    disjoint, exhaustive = not x & y, x | y == universe
    holds = {
        Relation.EQUIVALENCE: x == y,
        Relation.FORWARD: x < y,
        Relation.REVERSE: x > y,
        Relation.NEGATION: disjoint and exhaustive,
        Relation.ALTERNATION: disjoint and not exhaustive,
        Relation.COVER: exhaustive and not disjoint,
    }
    found = [relation for relation in holds if holds[relation]]
    assert len(found) <= 1
    return found[0] if found else Relation.INDEPENDENCE


def all_relations(size: int) -> tuple[list[frozenset], dict]:
    universe = frozenset(range(size))
    sets = [frozenset(c) for n in range(1, size) for c in combinations(universe, n)]
    return sets, {(x, y): defined_relation(x, y, universe) for x, y in product(sets, repeat=2)}


def test_bit_masks_follow_the_definitions():
    def mask(elements):
        return sum(1 << element for element in elements)

    for (x, y), relation in all_relations(5)[1].items():
        assert relation_between(mask(x), mask(y), 0b11111) is relation


def test_converse_swaps_the_sets():
    _, between = all_relations(5)
    for (x, y), relation in between.items():
        assert between[y, x] is relation.converse


def test_entails_and_contradicts_mean_inclusion_and_disjointness():
    for (x, y), relation in all_relations(5)[1].items():
        assert relation.entails == (x <= y)
        assert relation.contradicts == x.isdisjoint(y)


@pytest.mark.parametrize("size", [5, 6])
def test_join_table_by_brute_force(size):
    sets, between = all_relations(size)
    outcomes = defaultdict(set)
    for x, y, z in product(sets, repeat=3):
        outcomes[between[x, y], between[y, z]].add(between[x, z])
    assert len(outcomes) == 49
    for cell, found in outcomes.items():
        assert {join(*cell)} == (found if len(found) == 1 else {Relation.INDEPENDENCE}), cell


def test_a_joined_chain_is_true_of_its_ends():
    generator = random.Random(1)
    universe = frozenset(range(12))

    def neighbour(x):
        noise = frozenset(generator.sample(range(12), 2))
        return generator.choice([x, x | noise, x - noise, universe - x, (universe - x) ^ noise])

    informative = 0
    for _ in range(3000):
        first = last = frozenset(generator.sample(range(12), 6))
        joined = Relation.EQUIVALENCE
        for _ in range(4):
            following = neighbour(last)
            if following and following != universe:
                joined = join(joined, defined_relation(last, following, universe))
                last = following
        if joined is not Relation.INDEPENDENCE:
            informative += 1
            assert joined is defined_relation(first, last, universe)
    assert informative > 500


def test_weakening_then_opposing_contradicts_but_not_the_other_way_round():
    assert join(Relation.FORWARD, Relation.ALTERNATION) is Relation.ALTERNATION
    assert join(Relation.ALTERNATION, Relation.FORWARD) is Relation.INDEPENDENCE
