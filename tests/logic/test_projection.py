"""Every projectivity signature, against the functions on sets that it stands for.

A context is a function from the set that a phrase denotes to the truth of the sentence, in a
world drawn at random. A signature is sound if no world gives two sentences a pair of truth values
that their projected relation forbids.
"""

import random
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

import pytest

from entails.logic import Projection, Relation
from entails.logic.projection import SIGNATURES
from entails.logic.relations import relation_between

SIZE = 6
EVERYTHING = (1 << SIZE) - 1  # sets are bit masks

# A context takes the phrase's set and one other set, for the rest of the sentence.
Context = Callable[[int, int], bool]

# The truth values of (before, after) that each relation rules out.
FORBIDDEN = {
    Relation.EQUIVALENCE: {(True, False), (False, True)},
    Relation.FORWARD: {(True, False)},
    Relation.REVERSE: {(False, True)},
    Relation.NEGATION: {(True, True), (False, False)},
    Relation.ALTERNATION: {(True, True)},
    Relation.COVER: {(False, False)},
    Relation.INDEPENDENCE: set(),
}


def ada_is(x):
    return bool(x & 1)


def dogs(other):
    """A quantifier presupposes that its restrictor is not empty. Its scope may be anything."""
    return other or 1


def some(x, y):
    return bool(x & y)


def every(x, y):
    return not x & ~y


def shared(x, y):
    return (x & y).bit_count()


def most(x, y):
    return 2 * shared(x, y) > x.bit_count()


def tallest_is(x, y):
    return x > 0 and bool(y >> (x.bit_length() - 1) & 1)


def if_nearest(x, y):
    """A conditional read of the closest case only (Stalnaker), which is not downward."""
    return bool(x & -x & y)


CONTEXTS: dict[str, tuple[str, Context]] = {
    "Ada _": ("transparent", lambda x, other: ada_is(x)),
    "Ada does not _": ("negating", lambda x, other: not ada_is(x)),
    "_ or q": ("additive", lambda x, other: ada_is(x | other)),
    "_ and q": ("multiplicative", lambda x, other: ada_is(x & other)),
    "neither _ nor q": ("anti_additive", lambda x, other: not ada_is(x | other)),
    "not both _ and q": ("anti_multiplicative", lambda x, other: not ada_is(x & other)),
    "some dogs _": ("additive", lambda x, other: some(dogs(other), x)),
    "every dog _": ("multiplicative", lambda x, other: every(dogs(other), x)),
    "no dog _": ("anti_additive", lambda x, other: not some(dogs(other), x)),
    "not every dog _": ("anti_multiplicative", lambda x, other: not every(dogs(other), x)),
    "some _ bark": ("up", some),
    "every _ barks": ("down", every),
    "no _ barks": ("down", lambda x, other: not some(x, other)),
    "not every _ barks": ("up", lambda x, other: not every(x, other)),
    "most dogs _": ("up", lambda x, other: most(dogs(other), x)),
    "most _ bark": ("none", most),
    "if _, q (material)": ("down", lambda x, other: not ada_is(x) or ada_is(other)),
    "if p, _ (material)": ("up", lambda x, other: not ada_is(other) or ada_is(x)),
    "if _, q (strict)": ("down", every),
    "if p, _ (strict)": ("up", lambda x, other: every(other, x)),
    "if _, q (nearest case)": ("none", if_nearest),
    "the tallest _ barks": ("none", tallest_is),
    "the tallest dog _": ("transparent", lambda x, other: tallest_is(dogs(other), x)),
}
# Counting is symmetric, so each of these stands for both arguments.
for n in (1, 2, 3):
    CONTEXTS[f"at least {n} _"] = "up", lambda x, other, n=n: shared(x, other) >= n
    CONTEXTS[f"at most {n} _"] = "down", lambda x, other, n=n: shared(x, other) <= n
    CONTEXTS[f"exactly {n} _"] = "none", lambda x, other, n=n: shared(x, other) == n

# Contexts that make one phrase from another, so that they can stand inside those above.
MODIFIERS: dict[str, tuple[str, Callable[[int, list[int]], int]]] = {
    "non-_": ("negating", lambda x, sights: EVERYTHING & ~x),
    "red _": ("multiplicative", lambda x, sights: x & sights[0]),
    "cat or _": ("additive", lambda x, sights: x | sights[0]),
    "neither cat nor _": ("anti_additive", lambda x, sights: EVERYTHING & ~(x | sights[0])),
    "not a red _": ("anti_multiplicative", lambda x, sights: EVERYTHING & ~(x & sights[0])),
    "who sees a _": ("up", lambda x, sights: who(some(x, seen) for seen in sights)),
    "who sees every _": ("down", lambda x, sights: who(every(x, seen) for seen in sights)),
    "who sees one _": ("none", lambda x, sights: who(shared(x, seen) == 1 for seen in sights)),
}


def who(answers: Iterable[bool]) -> int:
    return sum(answer << individual for individual, answer in enumerate(answers))


class World(NamedTuple):
    x: int
    y: int
    relation: Relation
    other: int
    sights: list[int]  # what each individual sees


def random_world(generator: random.Random) -> World:
    x, y = generator.randrange(1, EVERYTHING), generator.randrange(1, EVERYTHING)
    y = generator.choice([y, y, y, x, EVERYTHING & ~x])  # these two are rare by chance
    other, *sights = (generator.randint(0, EVERYTHING) for _ in range(1 + SIZE))
    return World(x, y, relation_between(x, y, EVERYTHING), other, sights)


GENERATOR = random.Random(7)
WORLDS = [random_world(GENERATOR) for _ in range(3000)]


def faults(signature: Projection, context: Context, worlds: list[World] = WORLDS) -> set[str]:
    """The relations that the signature projects wrongly through the context."""
    return {
        relation.symbol
        for x, y, relation, other, _ in worlds
        if (context(x, other), context(y, other)) in FORBIDDEN[signature(relation)]
    }


@pytest.mark.parametrize("name", CONTEXTS)
def test_signature_is_sound(name):
    signature, context = CONTEXTS[name]
    assert faults(SIGNATURES[signature], context) == set()


def test_every_signature_is_tested():
    assert {signature for signature, _ in CONTEXTS.values()} == SIGNATURES.keys() - {"opaque"}
    assert {SIGNATURES["opaque"](relation) for relation in Relation} == {Relation.INDEPENDENCE}


@pytest.mark.parametrize("name", CONTEXTS)
def test_the_wrong_polarity_is_caught(name):
    signature, context = CONTEXTS[name]
    for wrong in {"up", "down"} - {SIGNATURES[signature].polarity}:
        assert faults(SIGNATURES[wrong], context) == {"⊏", "⊐"}


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("some _ bark", "additive"),
        ("not every _ barks", "additive"),
        ("no _ barks", "anti_additive"),
        ("every _ barks", "anti_additive"),
    ],
)
def test_a_restrictor_projects_negation_only_if_some_bark_and_some_do_not(name, signature):
    # "No smoker survived" and "No non-smoker survived" are both true if nobody did.
    _, context = CONTEXTS[name]
    mixed = [world for world in WORLDS if 0 < world.other < EVERYTHING]
    assert faults(SIGNATURES[signature], context, mixed) == set()
    assert faults(SIGNATURES[signature], context) == {"^", "‿"}


@pytest.mark.parametrize("name", CONTEXTS)
def test_composed_signatures_are_sound(name):
    generator = random.Random(name)
    outermost, context = CONTEXTS[name]
    for world in WORLDS:
        x, y, signature = world.x, world.y, SIGNATURES["transparent"]
        for inner, modify in generator.choices(list(MODIFIERS.values()), k=generator.randint(1, 3)):
            x, y = modify(x, world.sights), modify(y, world.sights)
            signature = SIGNATURES[inner].around(signature)
        projected = SIGNATURES[outermost].around(signature)(world.relation)
        assert (context(x, world.other), context(y, world.other)) not in FORBIDDEN[projected]


def test_around_projects_the_inner_context_first():
    for outer, inner, relation in product(SIGNATURES.values(), SIGNATURES.values(), Relation):
        assert outer.around(inner)(relation) is outer(inner(relation))


def test_two_negations_cancel():
    assert SIGNATURES["negating"].around(SIGNATURES["negating"]) == SIGNATURES["transparent"]
