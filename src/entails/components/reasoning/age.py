from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from entails.analysis.figures.amounts import Amount, exactly
from entails.analysis.figures.intervals import Comparison, Interval
from entails.analysis.figures.quantities import Mention, compare, mentions
from entails.analysis.figures.times import time_phrases
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import form_of, with_subject
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.reasoning.clauses import are_counterparts, is_plain
from entails.knowledge import lexicon
from entails.knowledge.measures import COUNT, UNITS
from entails.logic import Relation
from entails.proof import Phenomenon

_YEAR = UNITS["year"]


class Age(Component):
    """Say how old someone is: the 52-year-old pilot landed ⊏ the pilot is over 50 years old.

    An age holds only for a time, and two sentences need not mean the same one: no step is sure.
    """

    phenomena = (Phenomenon.TEMPORAL,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        claim = pair.target.root
        for wanted in mentions(pair.target):
            if claim.lemma not in ("be", "die") or not (
                claim.subject and is_plain(wanted.run, claim)
            ):
                continue
            if _is_stated_age(claim, wanted):
                ages = _given_ages(pair.source)
            elif _is_age_at_death(claim, wanted):
                ages = _ages_at_death(pair.source)
            else:
                continue
            for bearer, age, working in ages:
                is_real = pair.source.polarity.of_phrase(bearer).real
                found = compare(age, _in_years(wanted.amount), is_exact=True)
                if found and is_real and are_counterparts(pair, bearer, claim.subject):
                    yield _edit(pair, bearer, found, working)


def _in_years(amount: Amount) -> Amount:
    return replace(amount, unit=_YEAR if amount.unit == COUNT else amount.unit, suffix="")


def _said_besides(claim: Node, age: Mention) -> str:
    subject = claim.subject.nodes if claim.subject else ()
    said = (claim, *subject, *age.run.nodes)
    return " ".join(node.form for node in claim.nodes if node not in said)


def _is_stated_age(claim: Node, age: Mention) -> bool:
    wordings = ("old", "aged", "of age", "")
    return claim.lemma == "be" and _said_besides(claim, age) in wordings


def _is_age_at_death(claim: Node, age: Mention) -> bool:
    wordings = ("at", "aged", "at age", "at the age of")
    return claim.lemma == "die" and _said_besides(claim, age) in wordings


def _given_ages(tree: Tree) -> Iterator[tuple[Node, Amount, str]]:
    """From "the 52-year-old pilot" and "Ann Lee, 52,"."""
    for mention in mentions(tree):
        if mention.counted and mention.amount.suffix == "-old":
            yield mention.counted, _in_years(mention.amount), ""
    for node in tree.nodes:
        if node.entity == "PERSON" or (node.is_noun and lexicon.is_person(node.lemma)):
            for aside in node.all("appos", "amod"):
                if aside in node.right and aside.word.isdecimal() and len(aside.word) <= 2:
                    yield node, exactly(Fraction(aside.word), _YEAR), ""


def _ages_at_death(tree: Tree) -> Iterator[tuple[Node, Amount, str]]:
    """From "was born in 1900 and died in 1961": 61, or 60 if the birthday had not yet come."""
    dates = {
        phrase.verb.form: phrase
        for phrase in time_phrases(tree)
        if phrase.sense == "at" and phrase.date.scale == "calendar" and phrase.date.grain != "era"
    }
    birth, death = dates.get("born"), dates.get("died")
    if not (birth and death and death.verb in birth.verb.all("conj")) or death.verb.subject:
        return
    born, died = birth.date.day, death.date.day
    if birth.verb.subject and not (form_of(birth.verb).negation or form_of(death.verb).negation):
        years = died.year - born.year
        age = replace(exactly(Fraction(years), _YEAR), interval=Interval(years - 1, years))
        if birth.date.grain == death.date.grain == "day":
            years -= (died.month, died.day) < (born.month, born.day)
            age = exactly(Fraction(years), _YEAR)
        yield birth.verb.subject, age, f"{died.year} − {born.year}: "


def _edit(pair: AlignedPair, bearer: Node, found: Comparison, working: str) -> Edit:
    ages = [child for child in bearer.children if child.word[0].isdigit() or "-old" in child.form]
    return Edit(
        Phenomenon.TEMPORAL,
        "state-age",
        pair.source.root,
        with_subject(pair.target.root.copy(), bearer.without(*ages)),
        Relation.FORWARD if found.relation.entails else found.relation,
        Scope.SENTENCE,
        sure=False,
        is_choice=True,
        note=working + found.note,
    )
