"""The scores of one system on one data set, as plain data."""

from dataclasses import asdict, dataclass
from typing import Any

Interval = tuple[float, float]  # 95%, by bootstrap


@dataclass(frozen=True, slots=True)
class LabelScore:
    precision: float
    recall: float
    f1: float
    support: int  # pairs with this gold label


@dataclass(frozen=True, slots=True)
class GroupScore:
    n: int
    accuracy: float
    interval: Interval


@dataclass(frozen=True, slots=True, kw_only=True)
class Evaluation:
    n: int  # pairs scored
    accuracy: float  # each pair in the terms of its own gold label
    three_way_accuracy: float | None  # None if any pair was scored two-way
    two_way_accuracy: float
    macro_f1: float
    average_precision: float | None  # None without probabilities, or without a gold entailment
    confidence_weighted_score: float | None  # None without probabilities
    mutual_information: float  # in bits
    intervals: dict[str, Interval]  # by the name of the score
    labels: dict[str, LabelScore]
    confusion: dict[str, dict[str, int]]  # gold label, then predicted label
    tags: dict[str, GroupScore]
    bases: dict[str, GroupScore]
    unlabelled: tuple[str, ...]  # ids of pairs that have no gold label
    unreadable: tuple[str, ...]  # ids of bad rows
    signature: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
