"""Units of measure, and the word lists that numbers and times are read with."""

import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from entails.knowledge import lexicon


@dataclass(frozen=True)
class Unit:
    name: str
    dimension: str


def _split(words: str) -> frozenset[str]:
    return frozenset(word.strip() for word in words.split(","))


_data = tomllib.loads((files("entails.knowledge") / "data" / "measures.toml").read_text("utf-8"))

MEASURE_WORDS = {name: _split(words) for name, words in _data["words"].items()}
CHANGING = MEASURE_WORDS["rising"] | MEASURE_WORDS["falling"]
UNITS = {
    word: Unit(name, dimension)
    for dimension, units in _data["units"].items()
    for name, words in units.items()
    for word in _split(words)
}
COUNT = Unit("", "count")
PERCENT = UNITS["%"]

_DAY = 24 * 3600
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY}
_SECONDS["fortnight"] = 14 * _DAY
_MONTHS = {"month": 1, "year": 12, "decade": 120, "century": 1200}
_SIZES = _SECONDS | {name: months * 365 * _DAY // 12 for name, months in _MONTHS.items()}
_SIZES |= {"basis point": 1, "percentage point": 100, "inch": 1, "foot": 12}
_NAMESAKES = ({"pound", "pound sterling"}, {"dollar", "US dollar"})
_LONG_WORDS = sorted(f"{word}s" for word in UNITS if len(word) > 4 and word.isalpha())


def unit_named(words: str) -> Unit | None:
    return UNITS.get(words) or (UNITS.get(words.removesuffix("s")) if len(words) > 2 else None)


@lru_cache(maxsize=4096)
def unit_misspelt(word: str) -> Unit | None:
    """The unit that is a slip of the pen away from something that is no word: "kilometrs"."""
    close = get_close_matches(word, _LONG_WORDS, n=1, cutoff=0.92)
    if not close:
        return None
    other_words = {word, word.removesuffix("s")} - {close[0]}
    return None if any(lexicon.kind(other, "n") for other in other_words) else unit_named(close[0])


def are_comparable(one: Unit, other: Unit) -> bool:
    if one == other or {one.name, other.name} in _NAMESAKES:
        return True
    return one.dimension == other.dimension != "money"  # rates of exchange are not ours to know


def is_exact_conversion(one: Unit, other: Unit) -> bool:
    """False between months and days, or where a unit's name has several meanings."""
    names = {one.name, other.name}
    if one == other:
        return True
    if names in _NAMESAKES or names & MEASURE_WORDS["variable_units"]:
        return False
    return (one.name in _MONTHS) == (other.name in _MONTHS)


def convert(value: Fraction, unit: Unit, into: Unit) -> Fraction:
    if unit == into or {unit.name, into.name} in _NAMESAKES:
        return value
    if unit.name in _SIZES and into.name in _SIZES:
        return value * _SIZES[unit.name] / _SIZES[into.name]
    return Fraction(_registry().Quantity(value, unit.name).to(into.name).magnitude)


@cache
def _registry() -> Any:
    import pint  # slow to load, and few pairs need it

    return pint.UnitRegistry(non_int_type=Fraction)
