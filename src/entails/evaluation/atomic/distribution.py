"""How the atomic pairs are spread over phenomena and labels: thesis Tables 6.5 and 6.6."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from entails.evaluation.atomic.decomposer import Decomposition, Extent
from entails.formats import AtomicPair
from entails.proof import Phenomenon

UNLABELLED = "unlabelled"
_ORDER = {phenomenon.value: place for place, phenomenon in enumerate(Phenomenon)}


class Distribution:
    """Counts only, so that it can follow a stream."""

    def __init__(self) -> None:
        self.extents: Counter[Extent] = Counter()
        self.operations: Counter[str] = Counter()  # of the added negatives
        self.originals: Counter[str] = Counter()  # by gold label
        self.by_original: dict[str, Counter[str]] = defaultdict(Counter)  # without added negatives
        self._by_phenomenon: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, decomposition: Decomposition) -> None:
        gold = decomposition.label.value if decomposition.label else UNLABELLED
        if decomposition.extent:
            self.extents[decomposition.extent] += 1
            self.originals[gold] += 1
            found = (pair.label.value for pair in decomposition.atomic if not pair.operation)
            self.by_original[gold].update(found)
        for pair in decomposition.atomic:
            self.add_pair(pair)

    def add_pair(self, pair: AtomicPair) -> None:
        self._by_phenomenon[pair.phenomenon][pair.label.value] += 1
        if pair.operation:
            self.operations[pair.operation] += 1

    @property
    def phenomena(self) -> dict[str, Counter[str]]:
        names = sorted(self._by_phenomenon, key=lambda name: (_ORDER.get(name, len(_ORDER)), name))
        return {name: self._by_phenomenon[name] for name in names}

    @property
    def categories(self) -> dict[str, Counter[str]]:
        found: dict[str, Counter[str]] = defaultdict(Counter)
        for name, labels in self.phenomena.items():
            found[name.partition(":")[0]] += labels
        return found

    @property
    def labels(self) -> Counter[str]:
        return sum(self._by_phenomenon.values(), Counter())

    def to_dict(self) -> dict[str, Any]:
        return {
            "n": self.labels.total(),
            "decomposed": {extent.name.lower(): self.extents[extent] for extent in Extent},
            "added_negatives": dict(self.operations),
            "labels": dict(self.labels),
            "categories": _plain(self.categories),
            "phenomena": _plain(self.phenomena),
            "originals": {
                gold: {"n": count, "atomic": dict(self.by_original[gold])}
                for gold, count in self.originals.items()
            },
        }


def _plain(groups: Mapping[str, Counter[str]]) -> dict[str, dict[str, int]]:
    return {name: dict(labels) for name, labels in groups.items()}
