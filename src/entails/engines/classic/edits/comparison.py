"""Which line of a cost scheme applies to each edit between two forests."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from entails.engines.classic.edits.distance import Floats, Ints
from entails.engines.classic.edits.rules import RuleTable, probabilities
from entails.engines.classic.edits.scheme import (
    COMPONENTS,
    Component,
    Conditions,
    Line,
    Resource,
    RuleKind,
    Scheme,
    allowed,
)
from entails.engines.classic.edits.terms import Forest

Mask = NDArray[np.bool_]
NO_LINE = -1


@dataclass(frozen=True)
class Grid:
    """For each possible edit, the number of its line in `Scheme.lines`."""

    delete: Ints
    insert: Ints
    substitute: Ints
    surcharge: Floats  # what the probability of a rule adds to the cost of a substitution

    def priced(self, costs: Iterable[float]) -> tuple[Floats, Floats, Floats]:
        prices = np.array([*costs, np.inf])  # the last is that of NO_LINE
        return prices[self.delete], prices[self.insert], prices[self.substitute] + self.surcharge


class Comparison:
    def __init__(
        self, text: Forest, hypothesis: Forest, scheme: Scheme, tables: Iterable[RuleTable]
    ) -> None:
        self.text, self.hypothesis, self.scheme = text, hypothesis, scheme
        self._shape = len(text.terms), len(hypothesis.terms)
        self._rules = probabilities(text.terms, hypothesis.terms, tables)
        self._known: dict[tuple[int, str], list[object]] = {}
        self._fits: list[Mask] = [
            *(self._meets(0, line.text) for line in scheme.delete),
            *(self._meets(1, line.hypothesis) for line in scheme.insert),
            *map(self._substitutes, scheme.substitute),
        ]

    def grid(self, components: Collection[Component] = COMPONENTS) -> Grid:
        """By the lines of these components, among which the backup must be."""
        (n, m), lines = self._shape, self.scheme.lines
        delete, insert, substitute = (np.full(shape, NO_LINE) for shape in (n, m, (n, m)))
        surcharge = np.zeros(self._shape)
        edits = [delete] * len(self.scheme.delete) + [insert] * len(self.scheme.insert)
        edits += [substitute] * len(self.scheme.substitute)
        for number in reversed(range(len(lines))):  # so that the first line has the last word
            line, fits = lines[number], self._fits[number]
            if line.component in components:
                edits[number][fits] = number
                if line.rule:
                    probability = self._probability(line.rule, line.resources)[fits]
                    surcharge[fits] = line.times_probability * probability
                elif edits[number] is substitute:
                    surcharge[fits] = 0
        return Grid(delete, insert, substitute, surcharge)

    def _substitutes(self, line: Line) -> Mask:
        fits = self._meets(0, line.text)[:, None] & self._meets(1, line.hypothesis)
        if line.rule:
            probability = self._probability(line.rule, line.resources)
            fits &= (probability > 0) & (probability >= line.min_probability)
        for attribute in line.same:
            fits &= self._same(attribute)
        for attribute in line.different:
            fits &= ~self._same(attribute)
        return fits

    def _meets(self, side: int, conditions: Conditions) -> Mask:
        fits = np.ones(self._shape[side], dtype=bool)
        for attribute, wanted in conditions.items():
            choices = allowed(wanted)
            fits &= np.array([value in choices for value in self._values(side, attribute)])
        return fits

    def _same(self, attribute: str) -> Mask:
        """Two words that lack an attribute do not have the same."""
        codes: dict[object, int] = {"": -1}
        ours = [codes.setdefault(value, len(codes)) for value in self._values(0, attribute)]
        del codes[""]
        theirs = [codes.get(value, -2) for value in self._values(1, attribute)]
        same: Mask = np.equal.outer(ours, theirs)
        return same

    def _values(self, side: int, attribute: str) -> list[object]:
        if attribute == "counterpart":
            return self._counterparts[side]
        if (side, attribute) not in self._known:
            terms = (self.text, self.hypothesis)[side].terms
            self._known[side, attribute] = [getattr(term, attribute) for term in terms]
        return self._known[side, attribute]

    def _probability(self, kind: RuleKind, resources: Collection[Resource] = ()) -> Floats:
        best = np.zeros(self._shape)
        for (resource, its_kind), probability in self._rules.items():
            if its_kind == kind and (not resources or resource in resources):
                best = np.maximum(best, probability)
        return best

    @cached_property
    def _counterparts(self) -> list[list[object]]:
        """The best that the other side offers each word, wherever it stands."""
        agree = self._same("negated")
        same = self._same("lemma") | self._same("word")
        opposite = self._probability("contradiction") > 0
        # LSA relates a word to its whole topic, which would hide any opposite.
        entailed = (self._probability("entailment", ("files", "wordnet")) > 0) & ~opposite
        ranks = np.select(
            [same & agree, np.where(agree, entailed, opposite), same | entailed | opposite],
            [0, 1, 2],
            3,
        )
        names = ("same", "related", "opposed", "none")
        return [[names[rank] for rank in ranks.min(axis=axis).tolist()] for axis in (1, 0)]
