"""The measures of the RTE challenges.

A confusion matrix has gold labels in rows and predicted ones in columns. Each function of one
also takes a stack of them, which is how the bootstrap scores all its samples at once.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from entails.evaluation.results import Interval

Floats = NDArray[np.float64]

RESAMPLES = 2000
SEED = 0


def accuracy(confusion: Floats) -> Floats:
    return _ratio(_correct(confusion).sum(-1), confusion.sum((-2, -1)))


def precision(confusion: Floats) -> Floats:
    return _ratio(_correct(confusion), confusion.sum(-2))


def recall(confusion: Floats) -> Floats:
    return _ratio(_correct(confusion), confusion.sum(-1))


def f1(confusion: Floats) -> Floats:
    return _ratio(2 * _correct(confusion), confusion.sum(-2) + confusion.sum(-1))


def macro_f1(confusion: Floats) -> Floats:
    """The mean over the labels that occur, in the gold or in the predictions."""
    occurs = confusion.sum(-2) + confusion.sum(-1) > 0
    return _ratio(f1(confusion).sum(-1), occurs.sum(-1))


def mutual_information(confusion: Floats) -> Floats:
    """How many bits the prediction tells of the gold label."""
    joint = _ratio(confusion, confusion.sum((-2, -1), keepdims=True))
    lift = _ratio(joint, joint.sum(-1, keepdims=True) * joint.sum(-2, keepdims=True))
    bits = joint * np.log2(np.where(joint > 0, lift, 1))
    return np.asarray(np.maximum(bits.sum((-2, -1)), 0))  # rounding may dip below zero


def average_precision(entails: Floats, scores: Floats) -> float:
    """The mean precision at each gold entailment, ranked by score. Ties share one rank."""
    sizes, hits = _ranked_ties(entails, scores)
    return float((hits * hits.cumsum() / sizes.cumsum()).sum() / hits.sum())


def confidence_weighted_score(correct: Floats, confidences: Floats) -> float:
    """The mean accuracy of the 1, 2, … n most confident answers, over all orders of ties."""
    sizes, hits = _ranked_ties(correct, confidences)
    expected = np.repeat(hits / sizes, sizes)
    return float((expected.cumsum() / np.arange(1, len(expected) + 1)).mean())


def bootstrap(score: Callable[[Floats], Floats], confusion: Floats) -> Interval:
    """The 95% percentile interval of a score.

    Drawing the cells' counts is the same as drawing the pairs, whatever their order or number.
    """
    n = int(confusion.sum())
    samples = np.random.default_rng(SEED).multinomial(n, confusion.ravel() / n, RESAMPLES)
    return _interval(score(samples.reshape(RESAMPLES, *confusion.shape).astype(np.float64)))


def bootstrap_sum(score: Callable[[Floats], Floats], confusions: Floats) -> Interval:
    """The same for a sum of matrices that are drawn whole, such as one for each search."""
    kinds, counts = np.unique(confusions, axis=0, return_counts=True)
    n = len(confusions)
    samples = np.random.default_rng(SEED).multinomial(n, counts / n, RESAMPLES)
    return _interval(score(np.tensordot(samples.astype(np.float64), kinds, 1)))


def _interval(scores: Floats) -> Interval:
    low, high = np.percentile(scores, [2.5, 97.5])
    return float(low), float(high)


def _ranked_ties(hits: Floats, scores: Floats) -> tuple[NDArray[np.intp], Floats]:
    """For each distinct score, highest first: how many rows have it, and how many are hits."""
    _, rank, sizes = np.unique(-scores, return_inverse=True, return_counts=True)
    return sizes, np.bincount(rank, weights=hits).astype(np.float64)


def _correct(confusion: Floats) -> Floats:
    return confusion.diagonal(axis1=-2, axis2=-1)


def _ratio(part: Floats, whole: Floats) -> Floats:
    """Zero where there is nothing to divide by."""
    return np.asarray(part / np.where(whole > 0, whole, 1))
