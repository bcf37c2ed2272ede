"""CSV and TSV. The delimiter is the one that splits a line into the columns that we need."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import islice

from entails.formats.records.fields import Record, Schema
from entails.formats.records.tables import HEADER_SEARCH_ROWS, Header, no_header
from entails.formats.source import MAX_SIZE

_DELIMITERS = "\t,;|"


def delimited_records(name: str, lines: Iterator[str], schema: Schema) -> Iterator[Record]:
    # The csv module's own limit, 128 KB a cell, is less than a long document.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_SIZE))
    numbered = enumerate(lines, 1)
    candidates: list[list[str]] = []
    for number, line in islice(numbered, HEADER_SEARCH_ROWS):
        splits = {
            delimiter: next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            for delimiter in _DELIMITERS
        }
        if fitting := [delimiter for delimiter, cells in splits.items() if schema.fits(cells)]:
            delimiter = max(fitting, key=lambda delimiter: len(splits[delimiter]))
            header = Header(splits[delimiter], schema, f"{name}, line {number}")
            yield from _records(name, _Lines(numbered), delimiter, header)
            return
        candidates.extend(splits.values())
    raise no_header(name, candidates, schema)


class _Lines:
    """Numbered lines that can be read again, so that a stray quote spoils only its own row."""

    def __init__(self, numbered: Iterator[tuple[int, str]]) -> None:
        self._fresh = numbered
        self._returned: deque[tuple[int, str]] = deque()
        self.taken: list[tuple[int, str]] = []  # by the row being read

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        self.taken.append(self._returned.popleft() if self._returned else next(self._fresh))
        return self.taken[-1][1]

    def keep_only_first(self) -> None:
        self._returned.extendleft(reversed(self.taken[1:]))


def _records(name: str, lines: _Lines, delimiter: str, header: Header) -> Iterator[Record]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        lines.taken.clear()
        try:
            cells: list[str] | None = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = None
        number, line = lines.taken[0]
        place = f"{name}, line {number}"

        # Spreadsheets quote the cells of a TSV file. In SNLI and its kin, quotes are just text.
        literal = line.split(delimiter)
        misquoted = cells is None or any("\t" in cell for cell in cells)
        if delimiter == "\t" and misquoted and len(literal) == header.width:
            lines.keep_only_first()
            cells = literal

        if cells is None:
            lines.keep_only_first()
            error = "a quoted cell is not closed, or has a quote inside that is not doubled"
            yield Record(place, error=error)
        elif any(cell.strip() for cell in cells[header.width :]):
            error = (
                f"{len(cells)} cells stand under {header.width} columns. "
                f"Put quotes around a cell that contains {delimiter!r}"
            )
            yield header.record(cells, place, error)
        elif not header.is_filler(cells):
            yield header.record(cells, place)
