"""Groups the lines of a text into runs that belong together."""

import re
from dataclasses import dataclass
from typing import Literal

from entails.formats.layout.lines import (
    SHORT,
    UNWRAPPED,
    Line,
    dangles,
    ends_sentence,
    filled_lines,
    is_cut_off,
    is_lead_in,
    is_title,
)
from entails.formats.layout.markers import Marker, MarkerReader
from entails.formats.layout.tables import table_at
from entails.formats.layout.turns import turn_starts

Kind = Literal["paragraph", "item", "heading", "header", "row", "turn", "code"]

_HEADING = re.compile(r"(#{1,6})\s+")
_RULE = re.compile(r"={3,}|-{3,}|_{3,}|\*{3,}|(?:[-*] ){2,}[-*]")
_FENCE = re.compile(r"(`{3,}|~{3,})[^`~]*")
_YAML_KEY = re.compile(r"[\w-]+:(?:\s|$)")
_RAGGEDNESS = 25  # characters by which the full lines of one paragraph may differ


@dataclass(slots=True)
class Run:
    start: int
    end: int
    kind: Kind
    indent: int = 0
    marker: Marker | None = None
    level: int = 0  # of a heading
    is_wrapped: bool = False
    is_bare: bool = False  # a number alone on its line, which serves as the text until some follows


def runs(text: str) -> list[Run]:
    return _Splitter(filled_lines(text)).split()


class _Splitter:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._markers = MarkerReader(lines)
        self._turns = turn_starts(lines)
        self._last_turn = {line.passage: line.start for line in lines if line.start in self._turns}
        self._unclosed: set[str] = set()  # fences, so that the search for an end is not repeated
        self._runs: list[Run] = []
        self._open: Line | None = None  # the last line, if the next may continue it

    def split(self) -> list[Run]:
        position = 0
        while position < len(self._lines):
            line = self._lines[position]
            if self._open and self._open.passage != line.passage:
                self._open = None
            if (last := self._end_of_code(position)) is not None:
                self._runs.append(Run(line.start, self._lines[last].end, "code", line.indent))
                position, self._open = last + 1, None
            elif table := table_at(self._lines, position):
                (header, *rows), position = table
                self._runs.append(Run(header.start, header.end, "header", header.indent))
                self._runs.extend(Run(row.start, row.end, "row") for row in rows)
                self._open = None
            else:
                self._add(line, position)
                position += 1
        return self._runs

    def _end_of_code(self, position: int) -> int | None:
        """The last line of the fenced code or the front matter that begins here."""
        lines, words = self._lines, self._lines[position].words
        if position == 0 and words == "---" and len(lines) > 1 and _YAML_KEY.match(lines[1].words):
            fence = words
        elif (match := _FENCE.fullmatch(words)) and words[0] not in self._unclosed:
            fence = match[1]
        else:
            return None
        for last in range(position + 1, len(lines)):
            if lines[last].words.startswith(fence) and not lines[last].words.strip(fence[0]):
                return last
        self._unclosed.add(fence[0])
        return None

    def _add(self, line: Line, position: int) -> None:
        above, self._open = self._open, line
        if _RULE.fullmatch(line.words):
            self._underline(above, line)
            self._open = None
        elif heading := _HEADING.match(line.words):
            self._runs.append(self._heading(line, heading))
            self._open = None
        elif marker := self._markers.read(line.words, above.words if above else ""):
            is_bare = marker.length == len(line.words)
            start = line.start if is_bare else line.start + marker.length
            self._runs.append(Run(start, line.end, "item", line.indent, marker, is_bare=is_bare))
        elif line.start in self._turns:
            self._runs.append(Run(line.start, line.end, "turn", line.indent))
        elif above and self._runs[-1].is_bare:
            run = self._runs[-1]
            run.start, run.end, run.is_bare = line.start, line.end, False
        elif above and self._continues(above, line, position):
            self._runs[-1].end, self._runs[-1].is_wrapped = line.end, True
        else:
            self._runs.append(Run(line.start, line.end, "paragraph", line.indent))

    def _underline(self, above: Line | None, rule: Line) -> None:
        if above and rule.words[:2] in ("==", "--") and not above.words.endswith("."):
            run = self._runs[-1]
            is_bullet = run.marker and not run.marker.label
            if not (is_bullet or run.is_wrapped or run.kind == "turn"):
                run.kind, run.level = "heading", 1 if rule.words[0] == "=" else 2

    def _heading(self, line: Line, hashes: re.Match[str]) -> Run:
        words = line.words[hashes.end() :]
        if (unclosed := words.rstrip("#")).endswith(" "):
            words = unclosed.rstrip()
        start = line.start + hashes.end()
        run = Run(start, start + len(words), "heading", level=len(hashes[1]))
        if (marker := self._markers.read(words, "")) and marker.label:
            run.marker = marker
            run.start += marker.length if marker.length < len(words) else 0
        return run

    def _continues(self, above: Line, line: Line, position: int) -> bool:
        run, previous = self._runs[-1], above.words
        if run.kind == "turn" and line.start < self._last_turn[line.passage]:
            return True
        if is_lead_in(previous):
            return False
        if not line.words[0].isupper() or dangles(previous):
            return True
        if len(previous) > UNWRAPPED:
            return previous[-1].isalpha() or previous[-1] == ","
        if len(previous) < SHORT and is_title(previous):
            return False
        if ends_sentence(previous) and self._is_title_line(position):
            return False
        if run.kind != "item" or line.indent > run.indent:
            return True
        is_full = len(previous) >= max(SHORT, len(line.words) - _RAGGEDNESS)
        wraps = run.is_wrapped or is_cut_off(previous)
        return is_full and wraps and not self._is_title_line(position)

    def _is_title_line(self, position: int) -> bool:
        """Whether the line is a title with text directly below it."""
        line = self._lines[position]
        if len(line.words) >= SHORT or not is_title(line.words) or dangles(line.words):
            return False
        below = self._lines[position + 1 : position + 2]
        return any(each.passage == line.passage and not each.words[0].islower() for each in below)
