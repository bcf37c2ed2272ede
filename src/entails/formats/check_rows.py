"""Answers with their sources, from a file of rows."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from entails.errors import InputError
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.reading import read_records
from entails.formats.rows import BadRow

CHECK_ROWS = Schema(
    names={
        "id": ID_NAMES,
        "source": (
            *("source", "sources", "context", "contexts", "retrieved_contexts", "document"),
            *("documents", "doc", "passage", "passages", "article", "premise", "text"),
        ),
        "answer": ("answer", "response", "summary", "claim", "output", "hypothesis"),
        "question": ("question", "query", "user_input"),
        "label": ("gold_label", "gold", "label", "supported"),
    },
    required=("source", "answer"),
)
_SPELLINGS = {
    True: ("supported", "true", "yes", "supports", "entailment", "consistent", "faithful"),
    False: (
        *("unsupported", "not supported", "partially supported", "false", "no", "refutes"),
        *("contradiction", "unknown", "neutral", "non entailment", "inconsistent", "unfaithful"),
    ),
}
_LABELS = {spelling: truth for truth, spellings in _SPELLINGS.items() for spelling in spellings}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


@dataclass(frozen=True, slots=True)
class CheckRow:
    id: str
    place: str  # "answers.csv, line 7"
    source: Any  # a text, a record or a list of these, never a path; None if the row has none
    answer: str
    question: str | None = None
    supported: bool | None = None


def read_check_rows(
    path: str | Path, *, need_source: bool = True, labels: Mapping[str, str] | None = None
) -> Iterator[CheckRow | BadRow]:
    """The rows of a file in order; "-" is standard input.

    Labels are read only if `labels` is given. It maps the file's own to ours, and may be empty.
    """
    schema = CHECK_ROWS if need_source else replace(CHECK_ROWS, required=("answer",))
    stated = None if labels is None else _stated_labels(labels)
    for number, record in enumerate(read_records(path, schema), 1):
        row_id = record.string("id") or str(number)
        if fault := record.error or _fault(record, schema) or _label_fault(record, stated):
            yield BadRow(row_id, f"{record.place}: {fault}.")
            continue
        answer = record.values["answer"]
        yield CheckRow(
            id=row_id,
            place=record.place,
            source=_source(record),
            answer=answer if isinstance(answer, str) else str(record.string("answer")),
            question=record.string("question"),
            supported=None if stated is None else (_LABELS | stated)[_spelling(record)],
        )


def _fault(record: Record, schema: Schema) -> str | None:
    for name in schema.required:
        if record.string(name) is None:
            return f"the {name} is empty"
    for name in ("answer", "question"):
        # A number may be the short answer to a question.
        if isinstance(value := record.values.get(name), list | dict | bool):
            return f"the {name} must be a string, not {json.dumps(value)[:40]}"
    return None


def _source(record: Record) -> Any:
    if record.string("source") is None:
        return None
    source = record.values["source"]
    passages = written_list(source) if isinstance(source, str) else None
    is_list = isinstance(passages, list) and all(isinstance(each, str | dict) for each in passages)
    return passages if is_list else source


def written_list(cell: str) -> object:
    """A table can hold a list only as text: JSON, or Python's own form as pandas writes it."""
    if not (cell.startswith("[") and cell.endswith("]")):
        return None
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        # Only what Python itself wrote: it would read NumPy's ['a' 'b'] as ['ab'].
        if repr(value := ast.literal_eval(cell)) == cell:
            return json.loads(json.dumps(value))  # in JSON's own types, like any other row
    return None


def _stated_labels(mapping: Mapping[str, str]) -> dict[str, bool]:
    for written, meant in mapping.items():
        if _normalise(meant) not in _LABELS:
            raise InputError(
                f"The label mapping gives {meant!r} for {written!r}. "
                "Choose supported or unsupported."
            )
    return {_normalise(written): _LABELS[_normalise(meant)] for written, meant in mapping.items()}


def _label_fault(record: Record, stated: Mapping[str, bool] | None) -> str | None:
    spelling = _spelling(record)
    if stated is None or spelling in stated or spelling in _LABELS:
        return None
    if _NUMBER.fullmatch(spelling) and not stated:
        raise InputError(
            f"{record.place}: the label {spelling} is a number, and data sets number their labels "
            "differently. State a mapping, such as --labels 1=supported,0=unsupported."
        )
    found = f"{record.string('label')!r} is not a label" if spelling else "there is no label"
    return f"{found}. Use supported or unsupported, or state a mapping with --labels"


def _spelling(record: Record) -> str:
    return _normalise(record.string("label") or "")


def _normalise(spelling: str) -> str:
    return re.sub(r"(?<=\w)[_-]", " ", spelling.strip().casefold()).removesuffix(".0")
