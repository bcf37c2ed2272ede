"""Bullets and clause numbers, told from the numbers with which a line of prose may begin."""

import re
from dataclasses import dataclass

from entails.formats.layout.lines import Line, cites, dangles, is_cut_off

_BULLET = re.compile(r"[-*+•·–◦▪●○■‣]\s+")
_NAMED = re.compile(
    r"(?P<name>(?i:section|article|clause)(?=\s)|§)\s*(?P<label>\d{1,3}(?:\.\d{1,3})*|[IVXL]{1,7})"
    r"(?:[.:]?$|\s?[.:–—-]\s+|\s+(?=[A-Z]))"
)
_DECIMAL = re.compile(r"(?P<label>[1-9]\d?(?:\.\d{1,2}){0,5})(?P<close>[.)]?)\s+")
_SIMPLE = re.compile(
    r"(?P<open>\(?)(?P<label>\d{1,3}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})(?P<close>[.)])(?:\s+|$)"
)
# Not "2.4 GHz" or "3.5 Million".
_CLAUSE_OPENING = re.compile(r"""(?![MB]illion|Percent)(?:[A-Z](?:[a-z]|[A-Z]{3}| )|["“‘(\[*])""")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (value // 10) + _UNITS[value % 10]: value for value in range(1, 40)}


@dataclass(frozen=True, slots=True)
class Marker:
    length: int
    style: str  # the same for the items of one list: "-", "(a)", "i.", "1.", "1.1", "section"
    label: str = ""
    number: tuple[int, ...] = ()  # (4, 2) for "4.2", (3,) for "(c)"

    @property
    def is_named(self) -> bool:
        return self.style.isalpha() or self.style == "§"

    @property
    def is_decimal(self) -> bool:
        return self.style == "1." or len(self.number) > 1

    def follows(self, other: "Marker") -> bool:
        """As 4.2 follows 4.1 and 4.1.3, and as 4.1 follows 4."""
        before = (*other.number, 0)[: len(self.number)]
        return self.number == (*before[:-1], before[-1] + 1)


class MarkerReader:
    """Reads the lines of one text in order, since the numbers so far settle a doubtful one."""

    def __init__(self, lines: list[Line]) -> None:
        self._last: dict[str, Marker] = {}  # of each style, with all decimals under "1."
        self._openings = {line.words[:8].split()[0] for line in lines}

    def read(self, words: str, previous: str) -> Marker | None:
        """`previous` is the line of text directly above, if there is one."""
        if bullet := _BULLET.match(words):
            return Marker(bullet.end(), "-")
        marker = self._named(words) or self._decimal(words) or self._simple(words, previous)
        if not marker or cites(previous):
            return None
        if is_cut_off(previous) and not self._goes_on(marker):
            is_first = marker.number[-1] == 1
            if not is_first or (dangles(previous) and not marker.style.endswith(")")):
                return None
        self._last["1." if marker.is_decimal else marker.style] = marker
        if marker.is_named:
            self._last["1."] = marker
        return marker

    def _goes_on(self, marker: Marker) -> bool:
        last = self._last.get("1." if marker.is_decimal else marker.style)
        if last and len(marker.number) > 2 and marker.number[0] == last.number[0]:
            return marker.number > last.number  # no quantity looks like this, so gaps are allowed
        return last is not None and marker.follows(last)

    def _named(self, words: str) -> Marker | None:
        if not (match := _NAMED.match(words)):
            return None
        label = match["label"]
        number = (_ROMAN.get(label.lower(), 0),) if label.isalpha() else _parts(label)
        return Marker(match.end(), match["name"].lower(), label, number)

    def _decimal(self, words: str) -> Marker | None:
        if not (match := _DECIMAL.match(words)):
            return None
        number = _parts(match["label"])
        if len(number) == 1:
            # "4 Fees", with no mark after the number, shows itself by the "4.1" below it.
            is_titled = not match["close"] and _CLAUSE_OPENING.match(words, match.end())
            has_parts = f"{number[0]}.1" in self._openings
            return (
                Marker(match.end(), "1.", match["label"], number)
                if is_titled and has_parts
                else None
            )
        marker = Marker(match.end(), ".".join("1" * len(number)), match["label"], number)
        is_clause = match["close"] or _CLAUSE_OPENING.match(words, match.end())
        return marker if is_clause or self._goes_on(marker) else None

    def _simple(self, words: str, previous: str) -> Marker | None:
        match = _SIMPLE.match(words)
        if not match or (match.end() == len(words) and not match["open"]):
            return None
        label = match["label"]

        def read_as(first: str, value: int) -> Marker:
            style = match["open"] + (first.upper() if label.isupper() else first) + match["close"]
            return Marker(match.end(), style, label, (value,))

        if label.isdigit():
            return read_as("1", int(label))
        roman = read_as("i", _ROMAN.get(label.lower(), 0))
        if len(label) > 1:
            return roman
        letter = read_as("a", ord(label.lower()) - ord("a") + 1)
        # After "(h)", "(i)" is a letter, unless "(h)" leads in to a list of its own.
        opens_list = label in "iI" and (previous.endswith(":") or not self._goes_on(letter))
        marker = roman if opens_list or self._goes_on(roman) else letter
        may_be_initial = label.isupper() and match["close"] == "." and not self._goes_on(marker)
        if may_be_initial and {"A": "B.", "I": "II."}.get(label) not in self._openings:
            return None
        return marker


def _parts(label: str) -> tuple[int, ...]:
    return tuple(map(int, label.split(".")))
