"""Comparatives and superlatives as statements about degrees on a scale."""

from abc import ABC

from entails.analysis.nouns import conjuncts, coordinator, is_ranked
from entails.analysis.tree import Node
from entails.components.reasoning.comparison import (
    Comparison,
    comparison,
    measures_outright,
    scale_word,
)
from entails.components.reasoning.deduction.formulas import (
    Atom,
    Exceeds,
    ForAll,
    Formula,
    Modifier,
    Predicate,
    Same,
    Term,
    Untranslatable,
    all_of,
    implies,
    negated,
)
from entails.components.reasoning.deduction.noun_phrases import alone
from entails.components.reasoning.deduction.predicates import Predicates
from entails.components.reasoning.deduction.reading import Place

_GROUPS = ("bare", "plural", "mass")  # "Lions are bigger than cats" compares two kinds
_OTHER = ("other", "else")


class Comparisons(Predicates, ABC):
    def compared_subject(self, verb: Node, subject: Node, place: Place) -> Term | None:
        """The subject as one thing, where it is a group that is compared as a whole."""
        is_group = self.kind(subject, place) in _GROUPS and not subject.child("conj")
        return Term(self.reading.words(subject)) if is_group and comparison(verb) else None

    def comparative(self, verb: Node, subject: Term, place: Place, time: str) -> Formula | None:
        found = comparison(verb)
        if not found:
            return None
        activity = () if verb.lemma == "be" else (Modifier(verb.term),)
        scale = Predicate(found.scale, found.pos, time, modifiers=activity)
        if found.is_ambiguous:
            self.reading.doubts.append("what follows “than” is compared with the subject")
        if found.standard.child("conj") and (
            coordinator(found.standard) != "and" or place.is_downward
        ):
            raise Untranslatable
        standards = map(alone, conjuncts(found.standard))
        formula = all_of(*(self._against(each, found, scale, subject, place) for each in standards))
        if found.counted and found.sign == ">":  # who won more prizes than another won some
            base = Predicate(verb.term, "v", time)
            return all_of(formula, self.arguments(verb, [found.counted], place, base, subject))
        return formula

    def _against(
        self, standard: Node, found: Comparison, scale: Predicate, subject: Term, place: Place
    ) -> Formula:
        other = next((child for child in standard.children if child.form in _OTHER), None)
        standard = standard.without(other) if other else standard

        def compare(term: Term) -> Formula:
            upper, lower = (subject, term) if found.sign in (">", "≤") else (term, subject)
            formula: Formula = Exceeds(scale, upper, lower)
            if found.margin:
                margin = Predicate(scale.word, "q", repr((scale, found.margin.forms)))
                formula = all_of(formula, Atom(margin, (upper, lower)))
            formula = negated(formula) if found.sign in ("≥", "≤") else formula
            if place.is_top and not (subject.is_variable or term.is_variable):
                self.reading.givens.append(negated(Same(subject, term)))
            return implies(negated(Same(subject, term)), formula) if other else formula

        kind = self.kind(standard, place)
        if kind in _GROUPS and not other:
            return compare(Term(self.reading.words(standard)))
        if kind == "term" and not other:
            return compare(self.term(standard, place))
        if kind in ("every", "any") and not place.is_downward and found.sign != "≤":
            return self.quantify(standard, place, compare, "every")
        if kind == "some" and standard.forms[0] == "some" and not (other or place.is_downward):
            return self.quantify(standard, place, compare, "some")
        if kind == "some" and standard.forms[0] == "a" and not other:
            self.reading.doubts.append(f"“a {standard.word}” is read as a typical one")
            return compare(Term(self.reading.words(standard)))
        raise Untranslatable

    def superlative(self, noun: Node, subject: Term, place: Place, time: str) -> Formula | None:
        """ "The tallest pupil" is a pupil, and taller than every other."""
        article, adjective = noun.child("det"), noun.child("amod")
        if not (article and adjective) or noun.left[:2] != (article, adjective):
            return None
        degree = [child.form for child in adjective.children]
        is_simple = adjective.tag == "JJS" and not degree
        rest = noun.without(adjective)
        if article.form != "the" or not (is_simple or degree in (["most"], ["least"])):
            return None
        if is_ranked(rest) or not noun.is_noun or noun.tag == "NNS":
            return None
        scale = Predicate(scale_word(adjective), "a", time)
        if not measures_outright(scale.word, noun.lemma):
            self.reading.doubts.append(f"“{adjective.word}” is taken to rank them outright")
        rival, inside = self.reading.variable(), place.below(quantified=True)
        pair = (rival, subject) if degree == ["least"] else (subject, rival)
        is_rival = all_of(self.noun(rest, rival, inside, time), negated(Same(rival, subject)))
        beats_all = ForAll((rival,), implies(is_rival, Exceeds(scale, *pair)))
        return all_of(self.noun(rest, subject, inside, time), beats_all)
