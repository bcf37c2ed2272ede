"""One small calibrated classifier that turns the signals into probabilities.

It is a network with one hidden layer, added to a linear part that starts out as the model's own
opinion. `scripts/fit_arbiter.py` fits it, and it is stored as plain numbers.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from entails.neural import Scores
from entails.odds import Array, softmax

WEIGHTS = Path(__file__).parent / "arbiter.json"
OPINION = ("model_entailment", "model_contradiction")  # log odds against unknown, divided by 4
_CONFLICTS = frozenset(
    (
        *("derived_contradiction", "partly_derived_contradiction", "one_is_negated"),
        *("opposites", "figures_differ", "lost_by_arithmetic"),
    )
)


@dataclass(frozen=True)
class Arbiter:
    names: list[str]
    linear: Array  # (signals + 1) × 3; the last row of each matrix is its bias
    hidden: Array  # (signals + 1) × units
    output: Array  # units × 3
    temperature: float = 1.0  # for the model's opinion alone, which keeps its order of labels
    proof_precision: float = 1.0

    def inputs(self, signals: Mapping[str, float]) -> Array:
        return np.array([*(signals.get(name, 0.0) for name in self.names), 1.0])

    def probabilities(self, inputs: Array) -> Array:
        return softmax(inputs @ self.linear + np.tanh(inputs @ self.hidden) @ self.output)

    def weigh(self, signals: Mapping[str, float]) -> Scores:
        logits = np.array([*(signals[name] for name in OPINION), 0])
        opinion = softmax(logits * 4 / self.temperature)
        if is_opinion_only(signals):
            return Scores(*opinion.tolist())
        weighed = self.probabilities(self.inputs(signals))
        verdict = Scores._fields[weighed.argmax()]
        if weighed.argmax() != opinion.argmax() and not _has_ground(verdict, signals):
            weighed = opinion
        return Scores(*weighed.tolist())


def _has_ground(verdict: str, signals: Mapping[str, float]) -> bool:
    """Doubt needs no reason, but a verdict against the model needs one from the rules."""
    if verdict == "entailment":
        leftovers = (name for name in signals if name.startswith("leftover_"))
        return "derived_entailment" in signals or any(n != "leftover_adds_up" for n in leftovers)
    return verdict == "unknown" or not _CONFLICTS.isdisjoint(signals)


def is_opinion_only(signals: Mapping[str, float]) -> bool:
    return signals.keys() == set(OPINION)


@cache
def load_arbiter() -> Arbiter:
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    matrices = (np.array(stored[name]) for name in ("linear", "hidden", "output"))
    linear, hidden, output = matrices
    return Arbiter(
        stored["names"], linear, hidden, output, stored["temperature"], stored["proof_precision"]
    )
