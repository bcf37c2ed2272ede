"""The original and the atomic pairs as one list, and a system's answers to them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from entails.errors import InputError
from entails.formats import AtomicPair, BadRow, Pair, Prediction, read_atomic_pairs, read_pairs
from entails.formats.labels import LabelReader
from entails.formats.pairs import read_pair
from entails.formats.records.fields import Record
from entails.proof import Label, Phenomenon

T = TypeVar("T")
Pairs = str | Path | Iterable[Pair | BadRow | tuple[str, str, str]]
AtomicPairs = str | Path | Iterable[AtomicPair | BadRow]
Progress = Callable[[Iterable[Any], str, int], AbstractContextManager[Iterable[Any]]]


def no_progress(items: Iterable[T], activity: str, total: int) -> "nullcontext[Iterable[T]]":
    return nullcontext(items)


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """An original pair, or an atomic one, which has a phenomenon."""

    id: str
    family: str  # the id of the original
    text: str
    hypothesis: str
    label: Label
    phenomenon: str = ""
    instantiation: str = ""
    is_added: bool = False  # a negative that was made for balance, and is no step of the original
    is_generated: bool = False  # by our own rules

    @classmethod
    def of_atomic(cls, pair: AtomicPair) -> "Item":
        return cls(
            pair.id,
            pair.parent or pair.id,
            pair.text,
            pair.hypothesis,
            pair.label,
            pair.phenomenon,
            pair.instantiation,
            bool(pair.operation),
            bool(pair.generator),
        )

    @property
    def is_positive(self) -> bool:
        return self.label is Label.ENTAILMENT

    @property
    def category(self) -> str:
        return self.phenomenon.partition(":")[0]

    def accepts(self, label: Label, two_way: bool) -> bool:
        if two_way or self.label is Label.NON_ENTAILMENT:
            return self.is_positive == (label is Label.ENTAILMENT)
        return label is self.label


@dataclass(frozen=True)
class Sample:
    pairs: list[Item]
    atomic: list[Item]

    @cached_property
    def items(self) -> list[Item]:
        return [*self.pairs, *self.atomic]

    @cached_property
    def derived(self) -> list[Item]:
        return [item for item in self.atomic if not item.is_added]

    @cached_property
    def decomposed(self) -> dict[Item, list[Item]]:
        """The originals that have atomic pairs of their own, each with those."""
        families = grouped(self.derived, lambda item: item.family)
        return {pair: families[pair.id] for pair in self.pairs if pair.id in families}

    @cached_property
    def by_phenomenon(self) -> dict[str, list[Item]]:
        groups = grouped(self.atomic, lambda item: item.phenomenon)
        return {name: groups[name] for name in in_cascade_order(groups)}

    @cached_property
    def by_category(self) -> dict[str, list[Item]]:
        ordered = (item for items in self.by_phenomenon.values() for item in items)
        return grouped(ordered, lambda item: item.category)

    def without(self, items: set[Item]) -> "Sample":
        parts = (self.pairs, self.atomic)
        return Sample(*([item for item in part if item not in items] for part in parts))


@dataclass(frozen=True)
class Run:
    """What one system said."""

    name: str
    signature: str
    answers: Mapping[Item, Prediction]
    two_way: bool  # it is scored on entailment against the rest
    is_baseline: bool = False

    def right(self, two_way: bool = False) -> set[Item]:
        two_way = two_way or self.two_way
        return {item for item, said in self.answers.items() if item.accepts(said.label, two_way)}


def grouped(items: Iterable[Item], key: Callable[[Item], T]) -> dict[T, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def in_cascade_order(phenomena: Iterable[str]) -> list[str]:
    """A user's own come after ours of their category, and a user's own categories last."""
    places: dict[str, int] = {}
    for place, known in enumerate(Phenomenon):
        places[known] = places[known.category] = place

    def rank(name: str) -> tuple[int, str, int, str]:
        category, last = name.partition(":")[0], len(places)
        return places.get(category, last), category, places.get(name, last), name

    return sorted(phenomena, key=rank)


def original_rows(pairs: Pairs, labels: Mapping[str, str] | None) -> list[Pair | BadRow]:
    if isinstance(pairs, str | Path):
        return list(read_pairs(pairs, labels=labels))
    reader = LabelReader(labels)
    return list(reader.settle_no(_given_rows(pairs, reader)))


def atomic_rows(atomic: AtomicPairs, labels: Mapping[str, str] | None) -> list[AtomicPair | BadRow]:
    if isinstance(atomic, str | Path):
        return list(read_atomic_pairs(atomic, labels=labels))
    rows = list(atomic)
    if not all(isinstance(row, AtomicPair | BadRow) for row in rows):
        raise InputError("Atomic pairs must be a file, or objects of entails.formats.AtomicPair.")
    return rows


def _given_rows(
    rows: Iterable[object], reader: LabelReader
) -> Iterator[tuple[Record, Pair | BadRow]]:
    for number, row in enumerate(rows, 1):
        if isinstance(row, Pair | BadRow):
            yield Record(""), row
        elif isinstance(row, Sequence) and not isinstance(row, str) and len(row) == 3:
            values = dict(zip(("text", "hypothesis", "label"), row, strict=True))
            record = Record(f"Pair {number}", values)
            yield record, read_pair(record, number, reader)
        else:
            raise InputError(f"Pair {number} must be (text, hypothesis, label), or a Pair.")
