"""JSON Lines, and JSON documents that hold one object or an array of them."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from entails.errors import InputError
from entails.formats.records.fields import Record, Schema
from entails.formats.rows import BadRow
from entails.formats.source import Source, open_source

# Not strict: a tab or a line break pasted into a string has only one reading.
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_VALUES = re.compile(r"[\s,]*")


def read_json_rows(path: str | Path) -> Iterator[tuple[int, dict[str, Any]] | BadRow]:
    """Each object in the file, with the line on which it starts."""
    with open_source(path) as source:
        number = 0
        for number, (line, row) in enumerate(_objects(source, source.lines()), 1):
            if isinstance(row, dict):
                yield line, row
            else:
                yield BadRow(str(number), f"{source.name}, line {line}: {row}.")
        if not number:
            raise InputError(f"{source.name} has no rows.")


def json_records(source: Source, lines: Iterator[str], schema: Schema) -> Iterator[Record]:
    for line, row in _objects(source, lines):
        place = f"{source.name}, line {line}"
        if not isinstance(row, dict):
            yield Record(place, error=row)
        elif wrapped := _wrapped_rows(row, schema):
            for number, item in enumerate(wrapped, 1):
                yield _record(f"{place}, item {number}", item, schema)
        else:
            yield _record(place, row, schema)


def _record(place: str, row: Any, schema: Schema) -> Record:
    if not isinstance(row, dict):
        return Record(place, error=_not_an_object(row))
    error = None if schema.fits(row) else schema.describe_missing(list(row))
    return Record(place, schema.select(row), error)


def _wrapped_rows(row: dict[str, Any], schema: Schema) -> list[Any]:
    """The rows of a document such as {"version": 1, "data": [...]}."""
    if schema.fits(row):
        return []
    return [
        item
        for value in row.values()
        if isinstance(value, list)
        and any(isinstance(item, dict) and schema.fits(item) for item in value)
        for item in value
    ]


def _objects(source: Source, lines: Iterator[str]) -> Iterator[tuple[int, dict[str, Any] | str]]:
    """Line numbers, each with an object or with the reason why there is none."""
    opening: list[str] = []
    filled: list[str] = []
    for line in lines:
        opening.append(line)
        if line.strip():
            filled.append(line.strip())
            if len(filled) == 2 or isinstance(_parse_line(line), dict):
                break
    lines = chain(opening, lines)
    if _is_document(filled):
        for number, value in _document_values(source.name, source.join(lines)):
            yield number, value if isinstance(value, dict) else _not_an_object(value)
    else:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield number, _parse_line(line)


def _is_document(opening: list[str]) -> bool:
    """Judged by two lines, so that JSON Lines with a broken first row still go on."""
    match opening:
        case [first, *_] if first.startswith("["):
            return True
        case [first, second] if first.startswith("{"):
            return first.endswith("[") or not second.startswith("{")
    return False


def _parse_line(line: str) -> dict[str, Any] | str:
    try:
        value = _DECODER.decode(line.strip())
    except (ValueError, RecursionError) as error:
        return _invalid(error)
    return value if isinstance(value, dict) else _not_an_object(value)


def _document_values(name: str, document: str) -> Iterator[tuple[int, Any]]:
    line, counted = 1, 0
    try:
        for start, value in _rows_with_offsets(document):
            line += document.count("\n", counted, start)
            counted = start
            yield line, value
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else line
        raise InputError(f"{name}, line {line}: {_invalid(error)}.") from error


def _rows_with_offsets(document: str) -> Iterator[tuple[int, Any]]:
    for start, end, value in _values(document, 0, len(document)):
        if isinstance(value, list):
            # Decoded once more, item by item, to learn where each one starts.
            for item_start, _, item in _values(document, start + 1, end - 1):
                yield item_start, item
        else:
            yield start, value


def _values(document: str, position: int, stop: int) -> Iterator[tuple[int, int, Any]]:
    while (gap := _BETWEEN_VALUES.match(document, position)) and gap.end() < stop:
        value, position = _DECODER.raw_decode(document, gap.end())
        yield gap.end(), position, value


def _invalid(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON at column {error.colno} ({error.msg.removesuffix(' at')})"
    return f"not valid JSON ({error})"


def _not_an_object(value: Any) -> str:
    return f"expected a JSON object, found {json.dumps(value)[:40]}"
