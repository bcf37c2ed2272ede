"""What the words of a date or a clock time say, as intervals on the scales that they fix."""

import re
from calendar import monthrange
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import lru_cache

from entails.analysis.figures.intervals import Interval, Number
from entails.analysis.figures.numbers import is_year, read_number

_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = {name[:cut]: n for n, name in enumerate(_MONTH_NAMES, 1) for cut in (3, None)}
MONTHS["sept"] = 9
DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
STEPS_FROM_NOW = {"last": -1, "this": 0, "next": 1}
# Every scale but "calendar" repeats. "day" is counted in minutes, and the others in days.
CYCLES = {"day": 24 * 60, "week": 7, "month": 31, "year": 366}
_LEAP_YEAR = 2000  # dates without a year are placed in it, so that 29 February has a place
_IRREGULAR = {"first": "one", "second": "two", "third": "three", "fifth": "five"}
_IRREGULAR |= {"eighth": "eight", "ninth": "nine", "twelfth": "twelve", "twentieth": "twenty"}
_CLOCK = re.compile(r"(\d\d?|[a-z]+)(?:[:.]([0-5]\d))? ?(?:([ap])\.?m\.?|(o'clock))?", re.ASCII)


@dataclass(frozen=True)
class Date:
    scale: str
    interval: Interval
    grain: str  # "minute", "day", "month", "year", or "era" for anything longer
    implied: Mapping[str, Interval] = field(default_factory=dict)  # on other scales
    rival: Interval | None = None  # another reading: does 1900 close a century or open one?

    @property
    def first(self) -> int:
        return int(self.interval.low or 0)

    @property
    def day(self) -> date:
        return date.fromordinal(self.first)


@lru_cache(maxsize=8192)
def read_date(words: str) -> Date | None:
    try:
        return _clock(words) or _era(words) or _calendar(words)
    except (ValueError, OverflowError):  # "30 February"
        return None


def read_relative(words: str, now: Date) -> Date | None:
    """ "Yesterday", "last month" or "two years ago", where `now` is fine enough to tell."""
    today, parts = now.day, words.split()
    if words in DAYS_FROM_TODAY:
        steps, unit = DAYS_FROM_TODAY[words], "day"
    elif len(parts) == 2 and parts[0] in STEPS_FROM_NOW:
        steps, unit = STEPS_FROM_NOW[parts[0]], parts[1]
    elif len(parts) == 3 and parts[2] == "ago":
        count = 1 if parts[0] == "a" else read_number(parts[0])
        if not count or count.denominator > 1 or not 0 < count < 1000:
            return None
        steps, unit = -int(count), parts[1].removesuffix("s")
    else:
        return None
    try:
        if unit == "day" and now.grain == "day":
            return on_day(today + timedelta(steps))
        if unit == "month" and now.grain in ("day", "month"):
            year, month = divmod(12 * today.year + today.month - 1 + steps, 12)
            return _in_month(year, month + 1)
        if unit == "year":
            return Date("calendar", _years(today.year + steps, 1), "year")
    except (ValueError, OverflowError):
        return None
    return None


def on_day(day: date) -> Date:
    implied = {
        "year": _days(day.replace(year=_LEAP_YEAR), 1),
        "month": _step(day.day),
        "week": _step(day.weekday()),
    }
    return Date("calendar", _days(day, 1), "day", implied)


def show(scale: str, value: Number) -> str:
    at = int(value)
    if scale == "day":
        return f"{at // 60:02}:{at % 60:02}"
    if scale == "week":
        return WEEKDAYS[at % 7].title()
    if scale == "month":
        return f"day {at}"
    day = date.fromordinal(at)
    month = _MONTH_NAMES[day.month - 1].title()
    return day.isoformat() if scale == "calendar" else f"{day.day} {month}"


def _clock(words: str) -> Date | None:
    found = _CLOCK.fullmatch({"noon": "12 pm", "midday": "12 pm"}.get(words, words))
    if not found or not (found[3] or found[4] or ":" in words):
        return None
    hour = read_number(found[1])
    if hour is None or hour > (12 if found[3] else 23):
        return None
    minute = int(found[2] or 0) + 60 * (hour % 12 + 12 * (found[3] == "p") if found[3] else hour)
    is_open = not found[3] and hour <= 12 and not words.startswith("0")  # morning or evening
    other = (minute + 720) % 1440
    rival = Interval(other, other) if is_open else None
    return Date("day", Interval(minute, minute), "minute", rival=rival)


def _era(words: str) -> Date | None:
    if decade := re.fullmatch(r"(?:the )?((?:1\d|20)\d0) ?'?s", words, re.ASCII):
        year = int(decade[1])
        rival = None if year % 100 else _years(year, 100)
        return Date("calendar", _years(year, 10), "era", rival=rival)
    century = re.fullmatch(r"the (\S+) century", words)
    if century and (number := _ordinal(century[1])) and 1 < number < 30:
        year = 100 * (number - 1)
        return Date("calendar", _years(year, 100), "era", rival=_years(year + 1, 100))
    return None


def _calendar(words: str) -> Date | None:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", words, re.ASCII):
        return on_day(date.fromisoformat(words))
    parts = [part.rstrip(".") for part in words.split()]
    if not parts or parts[-1] in ("the", "of"):
        return None
    if parts[0] in WEEKDAYS:
        weekday = _step(WEEKDAYS.index(parts[0]))
        if len(parts) == 1:
            return Date("week", weekday, "day")
        dated = _calendar(" ".join(parts[1:]))
        return dated if dated and dated.implied.get("week") == weekday else None
    parts = [part for part in parts if part not in ("the", "of")]
    year = int(parts.pop()) if is_year(parts[-1]) else None
    months = [MONTHS[part] for part in parts if part in MONTHS]
    others = [part for part in parts if part not in MONTHS]
    if len(months) > 1 or len(others) > 1:
        return None
    if not months:
        if year:
            return Date("calendar", _years(year, 1), "year") if words == str(year) else None
        day = _ordinal(others[0]) if others[0][:1].isdigit() else None
        return Date("month", _step(day), "day") if day and day <= 31 else None
    if not others:
        whole = _in_month(year or _LEAP_YEAR, months[0])
    elif day := int(others[0]) if others[0].isdecimal() else _ordinal(others[0]):
        whole = on_day(date(year or _LEAP_YEAR, months[0], day))
    else:
        return None
    implied = {"month": whole.implied["month"]} if others else {}
    return whole if year else replace(whole, scale="year", implied=implied)


def _ordinal(word: str) -> int | None:
    tens, hyphen, last = word.rpartition("-")
    if last not in _IRREGULAR and not re.search(r"\d(?:st|nd|rd)$|th$", last):
        return None
    number = read_number(tens + hyphen + _IRREGULAR.get(last, last[:-2]))
    return int(number) if number and number > 0 else None


def _in_month(year: int, month: int) -> Date:
    def days(year: int) -> Interval:
        return _days(date(year, month, 1), monthrange(year, month)[1])

    return Date("calendar", days(year), "month", {"year": days(_LEAP_YEAR)})


def _years(first: int, count: int) -> Interval:
    start = date(first, 1, 1)
    return _days(start, (date(first + count, 1, 1) - start).days)


def _days(first: date, count: int) -> Interval:
    return Interval(first.toordinal(), first.toordinal() + count, open_high=True)


def _step(at: int) -> Interval:
    return Interval(at, at + 1, open_high=True)
