"""The rows of Markdown tables."""

import re
from itertools import zip_longest

from entails.formats.layout.lines import Line

_BAR = re.compile(r"(?<!\\)\|")
_RULE_CELL = re.compile(r":?-+:?")


def cells(row_text: str) -> list[str]:
    """The cells of a row, empty ones included. `\\|` is a bar inside a cell."""
    row = row_text.strip().removeprefix("|")
    found = [cell.strip().replace("\\|", "|") for cell in _BAR.split(row)]
    return found[:-1] if len(found) > 1 and not found[-1] else found


def row_in_words(header: str, row: str) -> str:
    """Each cell after the name of its column: "Plan: Pro; Price: $20."."""
    named = zip_longest(cells(header), cells(row), fillvalue="")
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell) + "."


def table_at(lines: list[Line], position: int) -> tuple[list[Line], int] | None:
    """The rows of the table that begins at a line, header first, and the position after it."""
    header = lines[position]

    def is_row(at: int) -> bool:
        return at < len(lines) and lines[at].passage == header.passage and "|" in lines[at].words

    if not (is_row(position) and is_row(position + 1)):
        return None
    second = lines[position + 1].words
    has_rule = all(map(_RULE_CELL.fullmatch, cells(second)))
    if not has_rule and not header.words[0] == second[0] == "|":
        return None
    first = stop = position + 1 + has_rule
    while is_row(stop):
        stop += 1
    return [header, *lines[first:stop]], stop
