"""The background that a set of formulas needs: only links between words that occur in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from entails.components.reasoning.deduction.clauses import EVER
from entails.components.reasoning.deduction.degrees import amount_axioms, scale_axioms
from entails.components.reasoning.deduction.formulas import (
    Atom,
    Exceeds,
    Fact,
    ForAll,
    Formula,
    Predicate,
    Term,
    all_of,
    iff,
    implies,
    literals,
    negated,
)
from entails.components.reasoning.deduction.reading import Amount
from entails.knowledge import lexicon
from entails.knowledge.wordlists import ADVERBS, COMPLEMENTS, OBJECTS, WORDS

_X = Term("x", is_variable=True)
_PERSON = Predicate("person", "n")
_SENSE = "the words are taken in the senses that WordNet links"


def axioms(formulas: Sequence[Formula], amounts: Sequence[Amount], is_past: bool) -> list[Fact]:
    """`is_past`: the claim is about the past, to which a rule in the present may also apply."""
    found = [literal for formula in formulas for literal in literals(formula)]
    atoms = [each for each in found if isinstance(each, Atom) and each.predicate.pos != "q"]
    predicates = sorted({atom.predicate for atom in atoms})
    scales = sorted({each.scale for each in found if isinstance(each, Exceeds)})
    facts = [*amount_axioms(amounts, scales), *scale_axioms(scales, predicates)]
    for one, other in permutations(predicates, 2):
        facts += [*_inclusion(one, other), *_exclusion(one, other), *_intersection(one, other)]
        is_instance = one.time == "progressive" or (is_past and one.time == "past")
        if is_instance and other == replace(one, time=""):
            same = _always(one, iff(_atom(one), _atom(other)))
            facts.append(
                Fact(same, f"“{one}” is a case of the rule", "the difference in tense is ignored")
            )
    if _PERSON in predicates:
        for name in dict.fromkeys(term for atom in atoms for term in atom.terms):
            if name.entity in ("PERSON", ""):
                doubt = None if name.entity else f"“{name.name}” is taken to be a person"
                facts.append(Fact(Atom(_PERSON, (name,)), f"{name.name} is a person", doubt))
    return facts


def _atom(predicate: Predicate) -> Atom:
    return Atom(predicate, (_X, *(Term(role, is_variable=True) for role in predicate.roles)))


def _always(predicate: Predicate, formula: Formula) -> Formula:
    return ForAll(_atom(predicate).terms, formula)


def _inclusion(narrow: Predicate, broad: Predicate) -> Iterator[Fact]:
    if (narrow.pos, narrow.time) != (broad.pos, broad.time):
        return
    kept = set(broad.modifiers) - {EVER}
    dropped = set(narrow.modifiers) - set(broad.modifiers)
    lost_roles = set(narrow.roles) - set(broad.roles)
    if not (kept <= set(narrow.modifiers) and set(broad.roles) <= set(narrow.roles)):
        return
    if not all(each.narrows for each in dropped) or (lost_roles and narrow.pos not in "nv"):
        return
    # A small elephant is no small animal, and a skilled surgeon need not be a skilled person.
    if kept and narrow.pos == "n" and narrow.word != broad.word:
        return
    if any(each.text in WORDS["relative"] or not each.narrows for each in kept):
        return
    doubt = None
    # To run into someone is not to run, and a member of the union need not be a "member".
    is_loose = any(not each.is_adjective for each in dropped)
    if lost_roles or is_loose:
        doubt = f"“{narrow}” is taken to be a case of “{broad}”"
    if narrow.word != broad.word:
        is_operator = any(narrow.word in table for table in (ADVERBS, COMPLEMENTS, OBJECTS))
        link = narrow.pos != "p" and lexicon.containment(narrow.word, broad.word, narrow.pos)
        if not link or is_operator:
            return
        doubt = doubt if link.sure else _SENSE
    formula = _always(narrow, implies(_atom(narrow), _atom(broad)))
    yield Fact(formula, f"{narrow} ⊏ {broad}", doubt)


def _exclusion(one: Predicate, other: Predicate) -> Iterator[Fact]:
    if one.pos != "a" or one.modifiers or one > other or replace(one, word=other.word) != other:
        return
    if link := lexicon.opposition(one.word, other.word, "a"):
        doubt = "both are taken to be about one moment" if one.time else None
        formula = _always(one, negated(all_of(_atom(one), _atom(other))))
        yield Fact(formula, f"{one} | {other}", doubt if link.sure else _SENSE)


def _intersection(noun: Predicate, quality: Predicate) -> Iterator[Fact]:
    """A red car is a car that is red; but a heavy smoker need not be heavy."""
    if noun.pos != "n" or quality.time != noun.time or quality.modifiers:
        return
    if quality.pos == "p" and noun.roles == (quality.word,) and quality.word != "of":
        rest, holds = replace(noun, roles=()), Atom(quality, _atom(noun).terms)
    elif noun.modifiers and noun.modifiers[0].text == quality.word and not quality.roles:
        if not noun.modifiers[0].narrows or quality.word in WORDS["relative"]:
            return
        rest, holds = replace(noun, modifiers=noun.modifiers[1:]), _atom(quality)
    else:
        return
    is_sure = quality.word in WORDS["colours"] and lexicon.is_made(noun.word)
    doubt = None if is_sure else f"“{quality.word}” is taken to mean the same without its noun"
    formula = _always(noun, iff(_atom(noun), all_of(_atom(rest), holds)))
    yield Fact(formula, f"{noun} ≡ {rest} and {quality}", doubt)
