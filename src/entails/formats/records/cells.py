"""A field of a row as text, or as a list of texts, however its file had to write it."""

from pathlib import Path
from typing import Any

from entails.formats.check_rows import written_list
from entails.formats.records.fields import Record


def as_text(value: Any) -> Any:
    """A number is text, and a blank is "". Any other type is left for the caller to refuse."""
    if isinstance(value, bool | list | dict | Path) or (isinstance(value, str) and value.strip()):
        return value
    return Record("", {"value": value}).string("value") or ""


def as_texts(value: Any, by_line: bool = False) -> list[Any]:
    """A list, one that is written in a cell, or a single text. Blank items are left out."""
    if isinstance(value, str):
        written = written_list(value.strip())
        value = written if isinstance(written, list) else value.splitlines() if by_line else value
    texts = map(as_text, value if isinstance(value, list) else [value])
    return [each for each in texts if each != ""]
