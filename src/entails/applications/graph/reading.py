"""A file as the input of a graph: a sentence a line, rows, or a document."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from entails.analysis.sentences import sentence_spans
from entails.applications.graph.passages import fault_of
from entails.formats.documents.reading import JSON_LINES, document_of, format_of, suffix_of
from entails.formats.records.delimited import delimited_records
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.json_rows import json_records
from entails.formats.source import Source, open_source
from entails.render.marking import counted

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
        form = "xlsx" if suffix_of(source.name) == "xlsx" else format_of(source)
        if is_document or form not in ("txt", "text", "json", *JSON_LINES, "csv", "tsv", "xlsx"):
            document = document_of(source)
            return Input(document.text, warnings=list(document.warnings))
        found = _from_records(_records(source, form))
    several = sum(len(list(sentence_spans(each, 0, len(each)))) > 1 for each in found.sentences)
    if several and form in ("txt", "text"):
        found.warnings.append(
            f"Several sentences were taken as one on {counted(several, 'line')}. "
            "If the file is running text, give --document."
        )
    return found


def _records(source: Source, form: str) -> Iterable[Record]:
    if form == "xlsx":
        from entails.formats.records.workbook import workbook_records

        return workbook_records(source, _SCHEMA)
    if form in ("csv", "tsv"):
        return delimited_records(source.name, source.lines(), _SCHEMA)
    if form in ("json", *JSON_LINES):
        return json_records(source, source.lines(), _SCHEMA)
    return (
        Record(f"{source.name}, line {number}", {"id": number, "text": line.strip()})
        for number, line in enumerate(source.lines(), 1)
        if line.strip()
    )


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
