"""Picks the reader for a file by its content, so that pipes and misnamed files work too."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from entails.errors import InputError
from entails.formats.records.delimited import delimited_records
from entails.formats.records.fields import Record, Schema
from entails.formats.records.json_rows import json_records
from entails.formats.source import Source, open_source

_ZIP_MAGIC = b"PK\x03\x04"
# More than a bracket, because the title above a table may be "[Draft] Pairs".
_JSON_START = re.compile(r'\s*(\{|\[\s*([\[\]{"]|$))')


def read_records(path: str | Path, schema: Schema) -> Iterator[Record]:
    with open_source(path) as source:
        records = source_records(source, schema)
        first = next(records, None)
        if first is None:
            raise InputError(f"{source.name} has no rows.")
        yield first
        yield from records


def source_records(source: Source, schema: Schema) -> Iterator[Record]:
    if source.head().startswith(_ZIP_MAGIC):
        from entails.formats.records.workbook import workbook_records

        return workbook_records(source, schema)

    lines = source.lines()
    opening = []
    for line in lines:
        opening.append(line)
        if line.strip():
            break
    else:
        raise InputError(f"{source.name} is empty.")
    lines = chain(opening, lines)

    if opening[-1].lstrip().startswith("<"):
        from entails.formats.records.xml_corpora import xml_records

        return xml_records(source.name, source.join(lines), schema)
    if _JSON_START.match(opening[-1]) or source.name.lower().endswith((".jsonl", ".json")):
        return json_records(source, lines, schema)
    return delimited_records(source.name, lines, schema)
