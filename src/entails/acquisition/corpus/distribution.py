"""DIRT and a directional measure: templates are alike if their slots have like fillers."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from entails.acquisition.corpus.instances import Candidate, Instance, Instances, ranked

Slot = Mapping[str, float]  # each filler, with its pointwise mutual information with the slot
Measure = Callable[[Slot, Slot], float]

_MIN_INSTANCES = 3


def similarity(one: Slot, other: Slot) -> float:
    """Lin's: the share of both slots' weight that is on their common fillers."""
    common = math.fsum(one[word] + other[word] for word in one.keys() & other.keys())
    return common and common / math.fsum((*one.values(), *other.values()))


def inclusion(narrow: Slot, broad: Slot) -> float:
    """The share of one slot's weight that is on fillers of the other.

    Any rare template is included in a frequent one, so it is balanced with the similarity.
    """
    common = math.fsum(narrow[word] for word in narrow.keys() & broad.keys())
    return common and math.sqrt(common / math.fsum(narrow.values()) * similarity(narrow, broad))


class Distributions:
    def __init__(self, instances: Instances) -> None:
        self._instances = instances
        self._totals = _counts([each for some in instances.values() for each in some])
        self._size = self._totals[0].total()
        self._slots = {
            template: self._weighted(some)
            for template, some in instances.items()
            if len(some) >= _MIN_INSTANCES
        }

    def similar(self, pivot: str) -> list[Candidate]:
        return ranked(
            Candidate(template, is_inverted, score)
            for template, is_inverted, ours, theirs in self._compared(pivot)
            if (score := _both_slots(similarity, ours, theirs))
        )

    def directed(self, pivot: str) -> list[Candidate]:
        found = []
        for template, is_inverted, ours, theirs in self._compared(pivot):
            if inward := _both_slots(inclusion, theirs, ours):
                outward = _both_slots(inclusion, ours, theirs)
                score, is_narrower = max(inward, outward), inward >= outward
                found.append(Candidate(template, is_inverted, score, is_narrower))
        return ranked(found)

    def _weighted(self, instances: Sequence[Instance]) -> list[Slot]:
        return [
            {
                word: math.log(lift)
                for word, count in counts.items()
                if (lift := count * self._size / (len(instances) * totals[word])) > 1
            }
            for counts, totals in zip(_counts(instances), self._totals, strict=True)
        ]

    def _compared(self, pivot: str) -> Iterator[tuple[str, bool, list[Slot], list[Slot]]]:
        ours = self._weighted(self._instances[pivot])
        for template, theirs in self._slots.items():
            if template != pivot:
                yield template, False, ours, theirs
                yield template, True, ours, theirs[::-1]


def _counts(instances: Sequence[Instance]) -> tuple[Counter[str], Counter[str]]:
    return Counter(each.x.head for each in instances), Counter(each.y.head for each in instances)


def _both_slots(measure: Measure, one: Sequence[Slot], other: Sequence[Slot]) -> float:
    return math.sqrt(math.prod(map(measure, one, other)))
