"""Learn what each kind of change costs: find the cheapest scripts, refit the costs, and repeat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field, FiniteFloat

from entails.engines.classic.transform.scripts import Draft, Script, cheapest
from entails.extras import need
from entails.odds import Array

# Where learning starts, by kind or else by action. Rules are cheap and guesses are dear.
_FIRST_COSTS = {
    "rule": 0.05,
    "rule: unlicensed": 0.3,
    "rule: contradicting": 4.0,
    "rule, not entailing": 2.0,
    "assume": 0.3,
    "insert": 1.0,
    "insert: light word": 0.2,
    "substitute": 0.3,
    "substitute: narrower": 0.8,
    "substitute: sibling": 1.0,
    "substitute: unrelated": 1.5,
    "substitute: opposite": 3.0,
    "substitute: number": 3.0,
    "move": 0.2,
    "relabel": 0.3,
    "relabel: subject and object": 1.0,
    "delete": 0.0,
    "delete: in a downward context": 0.5,
    "negate": 3.0,
    "requantify": 1.0,
    "assert": 0.3,
}


class CostTable(dict[str, float]):
    """A kind that training never met has its first cost."""

    def __missing__(self, kind: str) -> float:
        return _first_cost(kind)


def _first_cost(kind: str) -> float:
    return _FIRST_COSTS.get(kind, _FIRST_COSTS[kind.partition(":")[0]])


@dataclass(frozen=True)
class Pricing:
    """The log-odds of entailment are the threshold less the cost of the script."""

    costs: dict[str, Annotated[FiniteFloat, Field(ge=0)]]
    threshold: FiniteFloat
    allowance: FiniteFloat  # added to the threshold for each content word of the hypothesis


def amounts(script: Script) -> dict[str, float]:
    found: dict[str, float] = {}
    for change in script.changes:
        found[change.kind] = found.get(change.kind, 0.0) + change.amount
    return found


def learn_pricing(
    drafts: Sequence[Sequence[Sequence[Draft]]],
    sizes: Sequence[int],
    entailed: Sequence[bool],
    rounds: int,
    regularization: float,
) -> tuple[Pricing, list[Script]]:
    """With the scripts that are cheapest in the end."""
    pricing = Pricing({}, 0.0, 0.0)
    scripts = [cheapest(each, CostTable()) for each in drafts]
    for _ in range(rounds):
        fitted = _fit(scripts, sizes, entailed, regularization)
        # A kind that has priced itself out of every script stays that dear.
        pricing = replace(fitted, costs=pricing.costs | fitted.costs)
        costs = CostTable(pricing.costs)
        before, scripts = scripts, [cheapest(each, costs) for each in drafts]
        if scripts == before:
            break
    return pricing, scripts


def _fit(
    scripts: Sequence[Script], sizes: Sequence[int], entailed: Sequence[bool], pull: float
) -> Pricing:
    """Logistic regression, in which no cost is negative and each is drawn to its first value."""
    need("classic", "Training", "scipy")
    from scipy.optimize import minimize
    from scipy.special import expit

    rows = [amounts(script) for script in scripts]
    kinds = sorted({kind for row in rows for kind in row})
    x = np.array(
        [
            [1.0, size, *(-row.get(kind, 0.0) for kind in kinds)]
            for row, size in zip(rows, sizes, strict=True)
        ]
    )
    y = np.array(entailed, dtype=float)
    first = np.array([0.0, 0.0, *map(_first_cost, kinds)])
    pulls = np.array([0.01, *(pull for _ in first[1:])])

    def loss(weights: Array) -> tuple[float, Array]:
        odds, drift = x @ weights, weights - first
        total = (np.logaddexp(0, odds) - y * odds).sum() + pulls @ drift**2 / 2
        return total, x.T @ (expit(odds) - y) + pulls * drift

    bounds = [(None, None), *((0, None) for _ in first[1:])]
    best = minimize(loss, first, jac=True, method="L-BFGS-B", bounds=bounds).x
    threshold, allowance, *costs = best.round(4).tolist()
    return Pricing(dict(zip(kinds, costs, strict=True)), threshold, allowance)
