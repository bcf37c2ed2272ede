"""Put into sentences what an NLI model misreads: rows of a table, and a bare yes or no."""

import re

from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.answers import statement
from entails.formats.layout import blocks, row_in_words

_ANSWERED = re.compile(r"(?<![^\s])([A-Z][^.?!:\n]{5,200}\?)[*_]*\s+(?:A: )?(Yes|No)[.,!]")


def as_prose(text: str, parser: Parser) -> str | None:
    """None if it is prose already."""
    prose = _ANSWERED.sub(lambda found: statement(found[1], found[2], parser), _without_rows(text))
    return prose if prose != text else None


def _without_rows(text: str) -> str:
    found = blocks(text) if "|" in text else []
    if not any(block.kind == "row" for block in found):
        return text
    return " ".join(
        row_in_words(text[block.parent.start : block.parent.end], text[block.start : block.end])
        if block.kind == "row" and block.parent
        else text[block.start : block.end]
        for block in found
        if block.kind != "header"
    )
