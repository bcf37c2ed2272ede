"""Choose the threshold that best separates a user's labelled answers."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from entails.errors import InputError


@dataclass(frozen=True)
class Fit:
    threshold: float
    balanced_accuracy: float  # on the rows that it was fitted on, so somewhat too hopeful
    supported: int
    unsupported: int


def fit_threshold(scored: Iterable[tuple[float, bool]]) -> Fit:
    """From each answer's score, and whether it is truly supported."""
    rows = sorted(scored)
    good, bad = ([score for score, truth in rows if truth is side] for side in (True, False))
    if not (good and bad):
        raise InputError("Fitting a threshold needs both supported and unsupported answers.")

    def balanced_accuracy(threshold: float) -> float:
        passed = 1 - bisect_left(good, threshold) / len(good)
        return (passed + bisect_left(bad, threshold) / len(bad)) / 2

    scores = sorted({0.0, *good, *bad, 1.0})
    # Between two scores, and of equally good thresholds the strictest.
    best = max(
        ((low + high) / 2 for low, high in pairwise(scores)),
        key=lambda each: (balanced_accuracy(each), each),
    )
    short = next(
        each
        for digits in range(2, 18)
        if (each := round(best, digits)) and balanced_accuracy(each) == balanced_accuracy(best)
    )
    return Fit(short, balanced_accuracy(short), len(good), len(bad))
