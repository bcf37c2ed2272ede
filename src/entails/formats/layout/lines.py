"""Lines, and what their length and last word tell of the line break after them."""

import re
from typing import NamedTuple

from entails.formats.layout import limits

SHORT = 40  # characters: a shorter line was ended on purpose
UNWRAPPED = 200  # and so was a longer one, since nobody wraps at that width

_LINE = re.compile(r"([^\n\r]*)(?:\r\n|\n|\r|$)")
_MAX_TITLE_WORDS = 8
_SENTENCE_END = re.compile(r"""[.!?][\"'”’)\]*_]*(?:\[\d+\])*$""")
_DANGLING = re.compile(r"\b(?:an?|the|of|in|on|at|to|by|for|from|with|than|under|is|was|are|were)$")
_CITING = re.compile(r"\b(?:clause|section|article|paragraph|page|figure|table|item)s?$", re.I)


class Line(NamedTuple):
    start: int
    words: str  # without the white space around them
    indent: int
    passage: int  # lines with no blank line between them have the same number

    @property
    def end(self) -> int:
        return self.start + len(self.words)


def filled_lines(text: str) -> list[Line]:
    limits.TEXT_LENGTH.check(len(text), "The text")
    lines: list[Line] = []
    passage, after_blank = 0, False
    for match in _LINE.finditer(text):
        line = match[1]
        if words := line.strip():
            limits.TEXT_LINES.check(len(lines) + 1, "The text")
            margin = line[: line.index(words[0])]
            passage += after_blank
            lines.append(
                Line(match.start() + len(margin), words, len(margin.expandtabs(4)), passage)
            )
        after_blank = not words
    return lines


def is_title(words: str) -> bool:
    is_brief = len(words.split(maxsplit=_MAX_TITLE_WORDS)) <= _MAX_TITLE_WORDS
    return is_brief and words.rstrip("*_")[-1:].isalnum()


def is_lead_in(words: str) -> bool:
    return words.rstrip("*_").endswith((":", ":-"))


def ends_sentence(words: str) -> bool:
    return bool(_SENTENCE_END.search(words[-20:]))


def dangles(words: str) -> bool:
    """Whether the last word is one that hardly ever ends a sentence."""
    return bool(_DANGLING.search(words[-20:]))


def cites(words: str) -> bool:
    """Whether a number after these words would be a reference: "as set out in clause"."""
    return len(words) >= SHORT and bool(_CITING.search(words[-20:]))


def is_cut_off(words: str) -> bool:
    """Whether the line stops in the middle of a sentence, as a wrapped one does."""
    if words.endswith(("; and", "; or", ", and", ", or")):
        return False
    return dangles(words) or (len(words) >= SHORT and (words[-1].isalnum() or words[-1] == ","))
