"""Classifiers over named features. They are kept, and run, as plain numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from entails.odds import Array, softmax
from entails.proof import Feature, Label

Features = Mapping[str, float]


@dataclass(frozen=True)
class Term:
    """What one feature adds to each label's score: in proportion, or once it is above `cut`."""

    feature: str
    weights: tuple[float, ...]
    centre: float = 0.0
    cut: float | None = None

    def value(self, features: Features) -> float:
        value = features.get(self.feature, 0.0)
        return (value if self.cut is None else float(value > self.cut)) - self.centre


@dataclass(frozen=True)
class Classifier:
    """All kinds are sums of terms, so each verdict can name the features behind it."""

    labels: tuple[Label, ...]
    bias: tuple[float, ...]
    terms: tuple[Term, ...]

    def __post_init__(self) -> None:
        widths = {len(self.labels), len(self.bias), *(len(term.weights) for term in self.terms)}
        if len(widths) > 1 or len(set(self.labels)) < max(2, len(self.labels)):
            raise ValueError("a classifier needs two labels or more, and a weight for each")
        numbers = (number for term in self.terms for number in (*term.weights, term.centre))
        if not all(abs(number) < 1e100 for number in (*self.bias, *numbers)):
            raise ValueError("the weights of a classifier must be finite")

    def probabilities(self, features: Features) -> dict[Label, float]:
        return dict(zip(self.labels, softmax(self.scores(features)).tolist(), strict=True))

    def scores(self, features: Features) -> Array:
        terms = list(self._active(features))
        weights = np.array([term.weights for term in terms]).reshape(-1, len(self.labels))
        total: Array = np.array([term.value(features) for term in terms]) @ weights + self.bias
        return total

    def explain(self, features: Features, most: int = 8) -> tuple[Feature, ...]:
        """The features that weigh most for the likeliest label against the next, or against it."""
        first, second = np.argsort(-self.scores(features), kind="stable")[:2]
        leads: dict[str, float] = {}
        for term in self._active(features):
            lead = (term.weights[first] - term.weights[second]) * term.value(features)
            leads[term.feature] = leads.get(term.feature, 0.0) + lead
        heaviest = sorted(filter(leads.get, leads), key=lambda name: -abs(leads[name]))[:most]
        return tuple(Feature(name, features.get(name, 0.0), leads[name]) for name in heaviest)

    def _active(self, features: Features) -> Iterator[Term]:
        """The terms that may add something. Of a kernel's thousands, a pair has a few."""
        yield from self._index.get(None, ())
        for name in features:
            yield from self._index.get(name, ())

    @cached_property
    def _index(self) -> dict[str | None, list[Term]]:
        index: dict[str | None, list[Term]] = {}
        for term in self.terms:
            is_always = term.centre or term.cut is not None
            index.setdefault(None if is_always else term.feature, []).append(term)
        return index
