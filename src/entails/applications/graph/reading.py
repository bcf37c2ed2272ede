"""A file as the input of a graph: a sentence a line, rows, or a document."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from entails.analysis.sentences import sentence_spans
from entails.applications.graph.passages import fault_of
from entails.formats.documents.reading import JSON_LINES, document_of, format_of
from entails.formats.records.delimited import delimited_records
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.json_rows import json_records
from entails.formats.records.reading import source_records
from entails.formats.records.tables import HEADER_SEARCH_ROWS
from entails.formats.source import open_source
from entails.render.text import counted

_PLAIN = ("txt", "text")
_SCHEMA = Schema(
    {"id": ID_NAMES, "text": ("text", "sentence", "predicate", "statement", "claim")}, ("text",)
)


@dataclass
class Input:
    document: str | None = None
    sentences: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def read_input(path: Path, is_document: bool) -> Input:
    with open_source(path) as source:
        form = format_of(source)
        if is_document or form not in (*_PLAIN, "json", *JSON_LINES, "csv", "tsv", "xlsx"):
            document = document_of(source)
            return Input(document.text, warnings=list(document.warnings))
        if form not in _PLAIN:
            return _from_records(source_records(source, _SCHEMA))
        lines = source.lines()
        opening = list(islice(lines, HEADER_SEARCH_ROWS))
        lines = chain(opening, lines)
        # A pipe has no suffix, and a spreadsheet saves its rows as .txt too.
        if "".join(opening).lstrip().startswith("{"):
            return _from_records(json_records(source, lines, _SCHEMA))
        if any(map(_is_header, opening)):
            return _from_records(delimited_records(source.name, lines, _SCHEMA))
        return _from_lines(source.name, lines)


def _is_header(line: str) -> bool:
    """And not a sentence such as "Text, sound and video are sold"."""
    cells = re.split(r"[\t,;|]", line)
    is_terse = all(len(cell.split()) <= 2 for cell in cells)
    return _SCHEMA.fits(cells) and is_terse and not line.rstrip().endswith((".", "?", "!", ":"))


def _from_lines(name: str, lines: Iterable[str]) -> Input:
    found = _from_records(
        Record(f"{name}, line {number}", {"id": number, "text": line.strip()})
        for number, line in enumerate(lines, 1)
        if line.strip()
    )
    if several := sum(len(list(sentence_spans(e, 0, len(e)))) > 1 for e in found.sentences):
        found.warnings.append(
            f"Several sentences were taken as one on {counted(several, 'line')}. "
            "If the file is running text, give --document."
        )
    return found


def _from_records(records: Iterable[Record]) -> Input:
    found = Input()
    for number, record in enumerate(records, 1):
        fault = fault_of(record.values.get("text"))
        if record.error or fault:
            found.errors.append(f"{record.place}: {record.error or f'the sentence {fault}'}.")
        else:
            found.sentences.append(record.values["text"])
            found.ids.append(record.string("id") or str(number))
    return found
