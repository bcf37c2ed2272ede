"""The files of a search: hypotheses to look for, their gold documents, and saved results."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

from entails.errors import InputError
from entails.formats.labels import LabelReader, UnknownLabelError
from entails.formats.pairs import read_pairs
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.reading import read_records
from entails.formats.rows import BadRow
from entails.proof import Label, Search

_QUERY = {"id": ID_NAMES, "hypothesis": ("hypothesis", "claim")}
_FINDING = {"document": ("document", "doc_id", "document_id"), "label": ("label", "gold_label")}
_QUERIES = Schema(_QUERY, required=("hypothesis",))
_GOLD = Schema(_QUERY | _FINDING, required=("hypothesis", "label"))
_RESULTS = Schema({"id": ID_NAMES, "hits": ("hits", "findings"), "error": ("error",)}, ("hits",))
_DOCUMENT = Schema(_QUERY | _FINDING, required=("hypothesis", "document"))

Row = TypeVar("Row")
Finding = tuple[str, Label]  # a document, and whether it entails or contradicts


@dataclass(frozen=True, slots=True)
class Query:
    id: str
    hypothesis: str
    gold: Finding | None = None


@dataclass(frozen=True, slots=True)
class Found:
    """The part of a search that is scored."""

    id: str
    findings: frozenset[Finding]

    @classmethod
    def of(cls, search: Search) -> "Found":
        return cls(search.id or "", frozenset((hit.document, hit.label) for hit in search.hits))


class _FaultyRowError(ValueError):
    """Spoils one row, not the file."""


def read_queries(path: str | Path) -> Iterator[Query | BadRow]:
    """Rows with `hypothesis` or `claim`, in any format that pairs can have."""
    return _rows(path, _QUERIES, lambda row_id, record: Query(row_id, _hypothesis(record)))


def read_gold_queries(
    path: str | Path, labels: dict[str, str] | None = None
) -> Iterator[Query | BadRow]:
    """A row for each hypothesis and document. One labelled unknown needs no document."""
    reader = LabelReader(labels)
    return _rows(
        path,
        _GOLD,
        lambda row_id, record: Query(row_id, _hypothesis(record), _finding(record, reader)),
    )


def read_found(path: str | Path, labels: dict[str, str] | None = None) -> Iterator[Found | BadRow]:
    """Saved searches: rows with `id`, and `hits` that have `document` and `label`."""
    reader = LabelReader(labels)

    def found(row_id: str, record: Record) -> Found:
        hits = record.values["hits"]
        if not (isinstance(hits, list) and all(isinstance(hit, dict) for hit in hits)):
            raise _FaultyRowError("the hits must be a list of objects with a document and a label")
        findings = (_finding(Record(record.place, _GOLD.select(hit)), reader) for hit in hits)
        return Found(row_id, frozenset(filter(None, findings)))

    return _rows(path, _RESULTS, found)


def are_searches(gold: Path, predictions: Path | None) -> bool:
    """Whether files to be scored are of searches, and not of pairs, going by their first rows."""
    if predictions and _opens_with(predictions, _RESULTS):
        return True
    if not _opens_with(gold, _DOCUMENT):
        return False
    try:
        return isinstance(next(read_pairs(gold, ignore_labels=True)), BadRow)
    except InputError:
        return True  # a table without a column of texts


def _opens_with(path: Path, schema: Schema) -> bool:
    if not path.is_file():
        return False  # a pipe can be read only once
    try:
        return any(not row.error for row in islice(read_records(path, schema), 20))
    except InputError:
        return False  # no such column, or a fault that the chosen reader will report


def _rows(
    path: str | Path, schema: Schema, read: Callable[[str, Record], Row]
) -> Iterator[Row | BadRow]:
    for number, record in enumerate(read_records(path, schema), 1):
        row_id = record.string("id") or str(number)
        try:
            if fault := record.string("error") or record.error:
                raise _FaultyRowError(fault.removesuffix("."))
            yield read(row_id, record)
        except (_FaultyRowError, UnknownLabelError) as error:
            yield BadRow(row_id, f"{record.place}: {error}.")


def _hypothesis(record: Record) -> str:
    value = record.values.get("hypothesis")
    if record.string("hypothesis") is None:
        raise _FaultyRowError("the hypothesis is empty")
    if not isinstance(value, str):
        raise _FaultyRowError(f"the hypothesis must be a string, not {str(value)[:40]}")
    return value


def _finding(record: Record, reader: LabelReader) -> Finding | None:
    label, document = reader.read(record), record.string("document")
    if label is None:
        raise _FaultyRowError("there is no label")
    if label not in (Label.ENTAILMENT, Label.CONTRADICTION):
        return None
    if document is None or isinstance(record.values["document"], list | dict):
        raise _FaultyRowError(f"the label is {label}, so `document` must name one document")
    return document, label
