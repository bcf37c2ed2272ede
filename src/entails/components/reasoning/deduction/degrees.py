"""Axioms of more and less: for scales, and for quantifiers such as "most" and "at least two"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from entails.components.reasoning.comparison import are_converses, are_opposed, measures_outright
from entails.components.reasoning.deduction.formulas import (
    Atom,
    Exceeds,
    Fact,
    ForAll,
    Formula,
    Modifier,
    Predicate,
    Term,
    all_of,
    exists,
    iff,
    implies,
    literals,
    negated,
)
from entails.components.reasoning.deduction.reading import MEMBER, Amount
from entails.knowledge import lexicon

_X, _Y = Term("x", is_variable=True), Term("y", is_variable=True)
_ONE_SCALE = "the opposites are taken to share one scale"


def scale_axioms(scales: list[Predicate], predicates: list[Predicate]) -> Iterator[Fact]:
    has_things = any(each.pos == "n" and not lexicon.is_person(each.word) for each in predicates)
    for one, other in permutations(scales, 2):
        is_pair = one < other and replace(one, word=other.word) == other and one.pos == "a"
        if is_pair and are_opposed(one.word, other.word):
            converse = ForAll((_X, _Y), iff(Exceeds(one, _X, _Y), Exceeds(other, _Y, _X)))
            # A shorter meeting is not less tall.
            is_lost = {one.word, other.word} & {"tall", "young"} and has_things
            doubt = None if are_converses(one.word, other.word) and not is_lost else _ONE_SCALE
            yield Fact(converse, f"more {one.word} ≡ less {other.word}", doubt)
    for scale, predicate in product(scales, predicates):
        if scale.pos != "a" or scale.modifiers or scale.time != predicate.time or predicate.roles:
            continue
        if predicate.pos == "n" and len(predicate.modifiers) == 1:
            yield from _within_a_class(scale, predicate, predicates)
        elif leads := _leads(scale, str(predicate)):
            differ = all_of(Atom(predicate, (_X,)), negated(Atom(predicate, (_Y,))))
            text = f"what is {predicate} is more so than what is not"
            doubt = f"one standard for “{predicate}” is taken to hold for both"
            yield Fact(ForAll((_X, _Y), implies(differ, leads)), text, doubt)


def _leads(scale: Predicate, adjective: str) -> Formula | None:
    """That x has more of the quality than y, if the scale measures it."""
    if adjective == scale.word:
        return Exceeds(scale, _X, _Y)
    return Exceeds(scale, _Y, _X) if are_opposed(adjective, scale.word) else None


def _within_a_class(scale: Predicate, noun: Predicate, others: list[Predicate]) -> Iterator[Fact]:
    """A large animal is larger than a small animal."""
    adjective = noun.modifiers[0].text
    leads = _leads(scale, adjective)
    for rival in others:
        is_rival = len(rival.modifiers) == 1 and replace(rival, modifiers=noun.modifiers) == noun
        if leads and is_rival and are_opposed(adjective, rival.modifiers[0].text):
            formula = implies(all_of(Atom(noun, (_X,)), Atom(rival, (_Y,))), leads)
            is_sure = are_converses(adjective, rival.modifiers[0].text)
            doubt = None if is_sure and measures_outright(adjective, noun.word) else _ONE_SCALE
            yield Fact(ForAll((_X, _Y), formula), f"a {noun} is more so than a {rival}", doubt)


def amount_axioms(amounts: Sequence[Amount], scales: list[Predicate]) -> Iterator[Fact]:
    for each in amounts:
        witness = exists(MEMBER, all_of(each.restrictor, each.body))
        yield Fact(implies(each.proposition, witness), f"“{each.quantifier}” counts something")
    for one, other in permutations(amounts, 2):
        counted = all_of(one.restrictor, one.body)
        included = ForAll((MEMBER,), implies(counted, all_of(other.restrictor, other.body)))
        same_class = ForAll((MEMBER,), iff(one.restrictor, other.restrictor))
        if one.at_least and other.at_least and not other.is_bare:
            if one.at_least >= other.at_least:
                formula = implies(all_of(one.proposition, included), other.proposition)
                yield Fact(formula, "a larger set has at least as many members")
            if one.at_least + 1 >= other.at_least and (more := _outnumbers(other, one, scales)):
                formula = implies(all_of(one.proposition, more), other.proposition)
                yield Fact(formula, f"more than {one.at_least} is at least {other.at_least}")
        elif one.quantifier == other.quantifier:
            formula = implies(all_of(one.proposition, same_class, included), other.proposition)
            yield Fact(formula, f"“{one.quantifier}” is monotone in what is said of them")
            if one.quantifier == "most":
                overlap = exists(MEMBER, all_of(counted, other.body))
                majorities = all_of(one.proposition, other.proposition, same_class)
                yield Fact(implies(majorities, overlap), "two majorities overlap")


def _outnumbers(one: Amount, other: Amount, scales: list[Predicate]) -> Formula | None:
    """ "Ann won more prizes than Bo", for the amounts of prizes that Ann and Bo won."""
    upper, lower, nouns = one.body, other.body, list(literals(one.restrictor))
    if not (isinstance(upper, Atom) and isinstance(lower, Atom)):
        return None
    verb = upper.predicate
    is_parallel = verb == lower.predicate and one.restrictor == other.restrictor
    if not is_parallel or verb.modifiers or {upper.terms[1:], lower.terms[1:]} != {(MEMBER,)}:
        return None
    for scale in scales:
        is_counted = nouns == [Atom(Predicate(scale.word, "n"), (MEMBER,))]
        if is_counted and scale == Predicate(
            scale.word, "n", verb.time, (), (Modifier(verb.word),)
        ):
            return Exceeds(scale, upper.terms[0], lower.terms[0])
    return None
