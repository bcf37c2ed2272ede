"""Learn the threshold, and search for the costs or weights that make it separate best."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from entails.engines.classic.edits.comparison import Mask
from entails.engines.classic.edits.distance import Floats
from entails.extras import need

Optimizer = Literal["swarm", "genetic", "none"]

_BLUR = 0.2  # of the scores' deviation; the plain count of errors is too rough to learn from
_RESTRAINT = 10.0  # errors that a move across the whole range of one number must save
_SPREAD = 0.2  # of the first generation around the start, as a share of the range


@dataclass(frozen=True)
class Boundary:
    threshold: Annotated[float, Field(allow_inf_nan=False)]  # entailment, up to this score
    steepness: Annotated[float, Field(gt=0, allow_inf_nan=False)]

    def chance(self, score: float) -> float:
        """Of entailment."""
        return float(_sigmoid(self.steepness * (self.threshold - score)))


def learn_boundary(scores: Floats, entails: Mask) -> Boundary:
    threshold, _ = _best_threshold(scores, entails, 200)
    margins = np.where(entails, threshold - scores, scores - threshold)
    doubt = 1 / (len(scores) + 2)  # Platt's, so that a few separable pairs give no certainty

    def loss(steepness: float) -> float:
        logits = steepness * margins
        return float((np.logaddexp(0, -logits) + doubt * logits).sum())

    return Boundary(threshold, min(np.geomspace(0.1, 300, 100).tolist(), key=loss))


def _best_threshold(scores: Floats, entails: Mask, tries: int) -> tuple[float, float]:
    """And its blurred count of errors."""
    candidates = np.linspace(scores.min(), np.quantile(scores, 0.95), tries)
    margins = np.subtract.outer(candidates, scores) * np.where(entails, 1, -1)
    errors = _sigmoid(-margins / max(_BLUR * float(scores.std()), 1e-9)).sum(axis=1)
    return float(candidates[errors.argmin()]), float(errors.min())


def _sigmoid(x: Any) -> Any:
    return (1 + np.tanh(x / 2)) / 2


@dataclass(frozen=True)
class Search:
    optimizer: Optimizer
    population: int
    generations: int
    seed: int

    def best(
        self, scores: Callable[[Floats], Floats], entails: Mask, start: Floats, ranges: Floats
    ) -> Floats:
        """The numbers, each in its range, that give the scores with the fewest errors."""
        low, high = ranges.T
        free = np.flatnonzero(low < high)
        if self.optimizer == "none" or not len(free):
            return start
        width = (high - low)[free]
        origin = (start - low)[free] / width

        def numbers(point: Floats) -> Floats:
            found = start.copy()
            found[free] = np.clip((low[free] + point * width).round(4), low[free], high[free])
            return found

        def loss(point: Floats) -> float:
            _, errors = _best_threshold(scores(numbers(point)), entails, 40)
            return errors + _RESTRAINT * float(np.square(point - origin).sum())

        return numbers(self._minimum(loss, origin))

    def _minimum(self, loss: Callable[[Floats], float], origin: Floats) -> Floats:
        """In the unit cube. The origin is tried too, so the result is never worse."""
        need("tuning", f"The optimizer {self.optimizer}", "pymoo")
        from pymoo.algorithms.soo.nonconvex.ga import GA
        from pymoo.algorithms.soo.nonconvex.pso import PSO
        from pymoo.optimize import minimize
        from pymoo.problems.functional import FunctionalProblem

        random = np.random.default_rng(self.seed)
        others = random.normal(origin, _SPREAD, (self.population - 1, len(origin)))
        first = np.vstack([origin, others.clip(0, 1)])
        algorithm = (PSO if self.optimizer == "swarm" else GA)(self.population, sampling=first)
        problem = FunctionalProblem(len(origin), loss, xl=0.0, xu=1.0)
        result = minimize(problem, algorithm, ("n_gen", self.generations), seed=self.seed)
        return np.array(result.opt[0].X, dtype=float)
