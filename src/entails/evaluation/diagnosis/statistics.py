"""Intervals and tests. The pairs that come of one original are not independent of each other."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence, Set

import numpy as np

from entails.evaluation import metrics
from entails.evaluation.diagnosis.results import Difference, Score
from entails.evaluation.diagnosis.sample import Item
from entails.evaluation.results import Interval

_Z = 1.959964  # for 95%


def ratio(part: float | None, whole: float | None) -> float | None:
    return None if part is None or not whole else part / whole


def score(items: Collection[Item], right: Set[Item]) -> Score:
    n, correct = len(items), sum(item in right for item in items)
    return Score(n, correct, ratio(correct, n), wilson(correct, n) if n else None)


def wilson(correct: int, n: int) -> Interval:
    """Unlike the bootstrap's, this interval stays wide for a few pairs that are all right."""
    centre = correct + _Z**2 / 2
    spread = _Z * math.sqrt(correct * (n - correct) / n + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (n + _Z**2) for sign in (-1, 1))
    return low if correct else 0.0, high if correct < n else 1.0


def family_interval(
    figure: Callable[[metrics.Floats], metrics.Floats],
    groups: Sequence[Iterable[Item]],
    right: Set[Item],
) -> Interval | None:
    """The bootstrap interval of a figure of the groups' accuracies. Families are drawn whole."""
    counts: dict[str, metrics.Floats] = {}
    for row, group in enumerate(groups):
        for item in group:
            if item.family not in counts:
                counts[item.family] = np.zeros((len(groups), 2))
            counts[item.family][row] += item in right, 1

    def of_counts(sums: metrics.Floats) -> metrics.Floats:
        values = figure((sums[..., 0] / sums[..., 1]).T)
        return np.where(np.isnan(values), np.inf, values)

    with np.errstate(all="ignore"):  # a small group may be missing from a sample, or all wrong
        interval = metrics.bootstrap_sum(of_counts, np.array(list(counts.values())))
    return interval if all(map(math.isfinite, interval)) else None


def difference(items: Collection[Item], first: Set[Item], second: Set[Item]) -> Difference:
    """`first` and `second` are the pairs that each system gets right."""
    leads: Counter[str] = Counter()
    outcomes: Counter[int] = Counter()
    for item in items:
        lead = (item in first) - (item in second)
        leads[item.family] += lead
        outcomes[lead] += 1
    gap = ratio(outcomes[1] - outcomes[-1], len(items))
    p = sign_flip_test(list(leads.values())) if items else None
    return Difference(len(items), outcomes[1], outcomes[-1], gap, p)


def sign_flip_test(leads: Sequence[int]) -> float:
    """The chance of a total so far from zero, if each lead could as well be the other system's.

    It is exact and two-sided. Where no lead is more than one, it is McNemar's exact test.
    """
    total = sum(map(abs, leads))
    # The distribution of the first system's part of the total, by its Fourier transform.
    turns = np.exp(-2j * np.pi * np.fft.rfftfreq(total + 1))
    transform = np.ones_like(turns)
    for size, count in Counter(map(abs, leads)).items():
        transform *= ((1 + turns**size) / 2) ** count
    chances = np.fft.irfft(transform, total + 1) if total else np.ones(1)
    as_extreme = np.abs(2 * np.arange(total + 1) - total) >= abs(sum(leads))
    return float(np.clip(chances[as_extreme].sum(), 0, 1).round(12)) + 0.0


def holm(chances: Sequence[float]) -> list[float]:
    """The p-values of several tests, corrected for their number."""
    corrected, floor = [1.0] * len(chances), 0.0
    for rank, place in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        floor = corrected[place] = min(1.0, max(floor, (len(chances) - rank) * chances[place]))
    return corrected
