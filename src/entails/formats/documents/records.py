"""JSON values as readable lines."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from entails.errors import InputError
from entails.formats.documents import markdown

_WORD_JOINT = re.compile(r"_+|(?<=[a-z]{2})(?=[A-Z][a-z])")
_FILLED = re.compile(r"\S")


def record_text(record: object) -> str:
    """A JSON value laid out as text: a line for each field, a heading for each nested object."""
    if isinstance(record, str):
        return record
    if not isinstance(record, Mapping | list | tuple):
        return _scalar(record)
    try:
        fields = record if isinstance(record, Mapping) else {"record": record}
        return "\n\n".join(_sections(fields, "", 1))
    except RecursionError:
        raise InputError("The record is nested too deeply to be read.") from None


def json_values(text: str) -> Iterator[Any]:
    """One value after another, as in JSON and JSON Lines. Raises ValueError on bad JSON."""
    # Decimals stay as they were written: 4.50, not 4.5.
    decoder = json.JSONDecoder(strict=False, parse_float=str, object_pairs_hook=_without_repeats)
    position = 0
    while start := _FILLED.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        yield value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise ValueError(f"the key {key!r} has two values")
        fields[key] = value
    return fields


def _sections(fields: Mapping[Any, object], title: str, level: int) -> Iterator[str]:
    # Plain fields come first: after a nested object they would stand under its heading.
    lines: list[str] = []
    nested: list[tuple[str, Mapping[Any, object]]] = []
    for key, field in fields.items():
        for name, value in _entries(markdown.one_line(_WORD_JOINT.sub(" ", str(key))), field):
            if isinstance(value, Mapping) and value:
                nested.append((name, value))
            else:
                lines.append(f"- {name}: {_scalar(value)}")
    if lines:
        yield "\n".join(lines)
    for name, value in nested:
        # Markdown has six levels. Below them a heading names its own ancestors.
        name = f"{title} {name}" if level > 6 else name
        yield markdown.heading(name or "record", level)
        yield from _sections(value, name, level + 1)


def _entries(name: str, value: object) -> Iterator[tuple[str, object]]:
    """A list of short values is one entry. Any other list has a numbered entry for each item."""
    if not isinstance(value, list | tuple) or not value:
        yield name, value
    elif all(map(_is_short, value)):
        yield name, ", ".join(map(_scalar, value))
    else:
        for number, item in enumerate(value, 1):
            yield from _entries(f"{name} {number}", item)


def _is_short(value: object) -> bool:
    if isinstance(value, str):
        return len(value) < 60 and "," not in value and not value.endswith((".", "!", "?"))
    return not isinstance(value, Mapping | list | tuple)


def _scalar(value: object) -> str:
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, Mapping | list | tuple) or not str(value).strip():
        return "(empty)"
    return "\n  ".join(str(value).strip().splitlines())  # indented, to stay under its field
