"""Between probabilities and the scores that fitted weights give."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def log_odds(probability: float) -> float:
    """Finite at 0 and at 1."""
    return math.log((probability + 1e-4) / (1 - probability + 1e-4))


def logistic(weights: Mapping[str, float], signals: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-math.fsum(w * signals[name] for name, w in weights.items())))


def softmax(scores: Array) -> Array:
    powers: Array = np.exp(scores - scores.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers
