"""Choose the threshold that best separates a user's labelled answers."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, pairwise

from entails.documents.support import THRESHOLD
from entails.errors import InputError


@dataclass(frozen=True)
class Fit:
    threshold: float
    balanced_accuracy: float  # on the rows that it was fitted on, so somewhat too hopeful
    supported: int
    unsupported: int
    default_threshold: float
    default_balanced_accuracy: float


def fit_threshold(scored: Iterable[tuple[float, bool]]) -> Fit:
    """From each answer's score, and whether it is truly supported."""
    rows = sorted(scored)
    good, bad = ([score for score, truth in rows if truth is side] for side in (True, False))
    if not (good and bad):
        raise InputError("Fitting a threshold needs both supported and unsupported answers.")

    def accuracy(threshold: float) -> float:
        passed = 1 - bisect_left(good, threshold) / len(good)
        return (passed + bisect_left(bad, threshold) / len(bad)) / 2

    # Halfway between two scores; of equally good thresholds the strictest, in the fewest digits.
    between = ((low + high) / 2 for low, high in pairwise(sorted({0.0, *good, *bad, 1.0})))
    best = max(between, key=lambda each: (accuracy(each), each))
    rounded = (round(best, digits) for digits in count(2))
    short = next(each for each in rounded if each and accuracy(each) == accuracy(best))
    return Fit(short, accuracy(short), len(good), len(bad), THRESHOLD, accuracy(THRESHOLD))
