"""What the words of an amount say: "more than $3.5m", "20 to 30", "2 hours and 30 minutes"."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from entails.analysis.figures.intervals import Interval, figure
from entails.analysis.figures.numbers import BOUNDS, read_number, split_bound
from entails.knowledge.measures import (
    COUNT,
    PERCENT,
    UNITS,
    Unit,
    convert,
    is_exact_conversion,
    unit_misspelt,
    unit_named,
)

VAGUE = {"dozens": 12, "hundreds": 100, "thousands": 10**3, "millions": 10**6, "billions": 10**9}
PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_STRICT = ("more than", "over", "above", "fewer than", "less than", "under", "below")
_TRAILING = {"more": "at least", "over": "at least", "less": "at most", "fewer": "at most"}
_SUFFIXES = {"k": "thousand", "m": "million", "mn": "million", "bn": "billion", "tn": "trillion"}
_LEEWAY = Fraction(1, 10)  # of "about" and "nearly"
_CURRENCY = re.compile(r"(us\$|[$€£¥₹]|(?:usd|eur|gbp|jpy|cny|chf|inr)(?= )) ?(.+)")
_RANGE = re.compile(r"between (.+) and (.+)|(.+) to (.+)|(\D?[\d.,]+)[-–](\D?\d.*)")
_HYPHENATED = re.compile(r"(.+?)-([a-z]+)(-(?:old|long|high|tall|wide|deep))?")


@dataclass(frozen=True)
class Amount:
    interval: Interval
    unit: Unit = COUNT
    kind: str = "bare"  # or "exact", "bounded", "ceiling" ("up to"), "approximate"
    value: Fraction | None = None  # the number as it is stated; a range has none
    may_be_rounded: bool = False
    is_guessed: bool = False  # the unit was misspelt
    suffix: str = ""  # "-old" in "52-year-old"

    def __str__(self) -> str:
        return f"{self.interval.show(figure)} {self.unit.name}".strip()

    def to(self, unit: Unit) -> "Amount":
        def converted(value: Fraction) -> Fraction:
            return convert(value, self.unit, unit)

        value = None if self.value is None else converted(self.value)
        return replace(self, interval=self.interval.map(converted), unit=unit, value=value)


def exactly(value: Fraction, unit: Unit) -> Amount:
    return Amount(Interval(value, value), unit, value=value)


@lru_cache(maxsize=8192)
def read_amount(words: str) -> Amount | None:
    words = re.sub(r"\b(an?) (?=(?:minute|hour|day|week|month|year|decade|century)$)", "1 ", words)
    bound, rest = split_bound(words)
    if trailing := re.fullmatch(r"(.+) or (more|over|less|fewer)", words):
        bound, rest = _TRAILING[trailing[2]], trailing[1]
    amount = _plain(rest) or _sum(rest)
    if amount and bound:
        return _bounded(amount, bound)
    if rest in VAGUE and not bound:
        return Amount(Interval(2 * VAGUE[rest], 100 * VAGUE[rest]), kind="approximate")
    return amount or _range(words)


def _plain(words: str) -> Amount | None:
    if priced := _CURRENCY.fullmatch(words):
        number = re.sub(r"(?<=\d) ?(k|mn?|bn|tn)$", lambda m: f" {_SUFFIXES[m[1]]}", priced[2])
        return _stated(number, UNITS[priced[1]])
    if share := _share(words):
        return replace(exactly(100 * share, PERCENT), may_be_rounded=True)
    if words == "half an hour":
        return exactly(Fraction(30), UNITS["minute"])
    if count := _stated(words, COUNT):
        return count
    if (joined := _HYPHENATED.fullmatch(words)) and (unit := unit_named(joined[2])):
        amount = _stated(joined[1], unit)
        return amount and replace(amount, suffix=joined[3] or "")
    parts = re.sub(r"(?<=\d)(?=[a-z%°])", " ", words).split()
    for split in range(1, len(parts)):
        if unit := unit_named(" ".join(parts[split:])):
            return _stated(" ".join(parts[:split]), unit)
    if len(parts) == 2 and _stated(parts[0], COUNT) and (unit := unit_misspelt(parts[1])):
        amount = _stated(parts[0], unit)
        return amount and replace(amount, is_guessed=True)
    return None


def _stated(number: str, unit: Unit) -> Amount | None:
    whole = number.removesuffix(" and a half")
    value = read_number(whole) if whole else None
    spelt, _, digits = whole.rpartition(" ")
    if spelt and digits.isdecimal() and read_number(spelt) == read_number(digits):
        value = read_number(digits)  # "thirty (30)"
    if value is None:
        return None
    value += Fraction(whole != number, 2)
    return replace(exactly(value, unit), may_be_rounded=value.denominator > 1 or value >= 1000)


def _share(words: str) -> Fraction | None:
    count, _, part = words.replace("-", " ").rpartition(" ")
    denominator = PARTS.get(part.removesuffix("s"))
    numerator = 1 if count == "a" or words == "half" else count and read_number(count)
    if not denominator or not isinstance(numerator, int | Fraction):
        return None
    return Fraction(numerator) / denominator if numerator < denominator else None


def _sum(words: str) -> Amount | None:
    """ "5 feet 7 inches", in the smaller unit."""
    parts = re.fullmatch(r"(\S+ [a-z]+) (?:and )?(\S+ [a-z]+)", words)
    large, small = (_plain(parts[1]), _plain(parts[2])) if parts else (None, None)
    if not (large and small and large.value and small.value is not None):
        return None
    is_height = (large.unit.name, small.unit.name) == ("foot", "inch")
    is_compound = is_height or large.unit.dimension == small.unit.dimension == "time"
    if not is_compound or convert(Fraction(1), large.unit, small.unit) <= 1:
        return None
    total = exactly(convert(large.value, large.unit, small.unit) + small.value, small.unit)
    return replace(total, is_guessed=not is_exact_conversion(large.unit, small.unit))


def _bounded(amount: Amount, bound: str) -> Amount:
    value, is_strict = amount.value or Fraction(0), bound in _STRICT
    match BOUNDS[bound]:
        case "at_least":
            return replace(amount, interval=Interval(value, None, is_strict), kind="bounded")
        case "at_most":
            kind = "ceiling" if bound == "up to" else "bounded"
            return replace(amount, interval=Interval(None, value, False, is_strict), kind=kind)
        case "about":
            interval = amount.interval.widened(abs(value) * _LEEWAY)
            if bound in ("nearly", "almost") and value > 0:
                interval = Interval(interval.low, value, open_high=True)
            return replace(amount, interval=interval, kind="approximate")
    return replace(amount, kind="exact")


def _range(words: str) -> Amount | None:
    found = _RANGE.fullmatch(words)
    if not found:
        return None
    first, second = filter(None, found.groups())
    low, high = _plain(first), _plain(second)
    if not (low and high) or low.value is None or high.value is None:
        return None
    if COUNT not in (low.unit, high.unit) and low.unit != high.unit:
        return None
    # In "2 to 3 million" the scale belongs to both ends.
    scales = [read_number(f"a {part}") for part in second.split() if part.endswith("llion")]
    start = low.value * scales[0] if scales and scales[0] and low.value < 1000 else low.value
    start = start if start < high.value else low.value
    unit = low.unit if high.unit == COUNT else high.unit
    return Amount(Interval(start, high.value), unit, "bounded") if start < high.value else None
