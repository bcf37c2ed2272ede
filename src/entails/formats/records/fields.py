"""Records: the rows of any format, with their columns under our own names."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from entails.errors import InputError


@dataclass(frozen=True, slots=True)
class Record:
    place: str  # "pairs.csv, line 7"
    values: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = None

    def string(self, name: str) -> str | None:
        """A short value such as an id or a label, or None where it is blank."""
        value = self.values.get(name)
        # pandas writes NaN for a blank, and then 1.0 for every 1 in that column.
        if value is None or (isinstance(value, float) and math.isnan(value)):
            return None
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return str(value).strip() or None


@dataclass(frozen=True, slots=True)
class Schema:
    names: Mapping[str, tuple[str, ...]]  # each field's column names, the preferred one first
    required: tuple[str, ...]

    def locate(self, columns: Iterable[str]) -> dict[str, int]:
        """The position of each field that is among `columns`."""
        found = [squeeze(column) for column in columns]
        positions = {}
        for name, spellings in self.names.items():
            for spelling in map(squeeze, spellings):
                if spelling in found:
                    positions[name] = found.index(spelling)
                    break
        return positions

    def fits(self, columns: Iterable[str]) -> bool:
        return self.locate(columns).keys() >= set(self.required)

    def select(self, row: Mapping[str, Any]) -> dict[str, Any]:
        values = list(row.values())
        return {name: values[position] for name, position in self.locate(row).items()}

    def refuse_repeats(self, columns: list[str], place: str) -> None:
        found = [squeeze(column) for column in columns]
        for position in self.locate(columns).values():
            if found.count(found[position]) > 1:
                raise InputError(f"{place}: two columns are named {columns[position]!r}.")

    def describe_missing(self, columns: list[str]) -> str:
        present = self.locate(columns)
        missing = " and ".join(
            f"no {name!r} (or {', '.join(other for other in self.names[name] if other != name)})"
            for name in self.required
            if name not in present
        )
        shown = ", ".join(repr(column[:40]) for column in columns if column)
        return f"there is {missing}; found {shown or 'nothing'}"


@lru_cache(maxsize=1024)
def squeeze(name: str) -> str:
    """Makes "Gold Label", "gold_label" and "goldLabel" the same."""
    return re.sub(r"[\W_]+", "", name).casefold()


ID_NAMES = ("id", "pair_id", "uid", "guid", "idx", "index")
