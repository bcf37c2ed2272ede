"""The layout of plain text and Markdown: paragraphs, headings, and lists with their lead-in."""

import re
from dataclasses import dataclass
from typing import Literal

_LINE = re.compile(r"[^\n\r]*(?:\r\n|\n|\r|$)")
_MARKER = re.compile(r"\s*(?:(?P<item>[-*+•·–]|\(?(?:\d{1,3}|[a-z])[.)])|(?P<heading>#{1,6}))\s+")
_MAX_HEADING_WORDS = 8


@dataclass(frozen=True, slots=True)
class Block:
    start: int
    end: int
    kind: Literal["paragraph", "item", "heading", "header", "row", "turn", "code"]
    parent: "Block | None"  # the heading or lead-in that it stands under
    label: str = ""  # the number of a clause: "4.2", "a"


def cells(row_text: str) -> list[str]:
    return [cell.strip() for cell in row_text.strip().strip("|").split("|")]


def blocks(text: str) -> list[Block]:
    """Split a text where its layout does. The lines of a wrapped paragraph stay together."""
    found: list[Block] = []
    heading: Block | None = None
    lead_in: Block | None = None
    runs = _runs(text)
    for position, (start, end, marker) in enumerate(runs):
        words = text[start:end]
        following = runs[position + 1][2] if position + 1 < len(runs) else None
        if marker == "item":
            block = Block(start, end, "item", lead_in or heading)
        elif marker == "heading" or (following == "" and _is_title(words)):
            block = heading = Block(start, end, "heading", None)
            lead_in = None
        else:
            after_list = bool(found) and found[-1].kind == "item"
            block = Block(start, end, "paragraph", heading if after_list else lead_in or heading)
            if words.endswith(":") or following == "item":
                lead_in = block
            elif after_list:
                lead_in = None
        found.append(block)
    return found


def _is_title(words: str) -> bool:
    return len(words.split()) <= _MAX_HEADING_WORDS and words.rstrip("*_")[-1:].isalnum()


def _runs(text: str) -> list[tuple[int, int, str]]:
    """Runs of lines that belong together, each with the kind of marker that opens it."""
    runs: list[tuple[int, int, str]] = []
    previous = ""
    for line in _LINE.finditer(text):
        words = line.group().strip()
        if not words:
            previous = ""
            continue
        start = line.start() + line.group().index(words)
        end = start + len(words)
        marker = _MARKER.match(text, start, end)
        if marker:
            runs.append((marker.end(), end, marker.lastgroup or ""))
        elif previous and not _breaks(previous, runs[-1][2], words):
            runs[-1] = (runs[-1][0], end, runs[-1][2])
        else:
            runs.append((start, end, ""))
        previous = words
    return runs


def _breaks(previous: str, marker: str, line: str) -> bool:
    if marker == "heading" or previous.endswith(":"):
        return True
    # A wrapped line is long, so a short one before a capital was ended on purpose.
    return line[0].isupper() and (marker == "item" or (len(previous) < 40 and _is_title(previous)))
