"""Text and hypothesis pairs, from a file of any supported format."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from entails.errors import InputError
from entails.formats.labels import LabelReader, UnknownLabelError
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.reading import read_records
from entails.formats.rows import BadRow, Pair
from entails.proof import Label

PAIRS = Schema(
    names={
        "id": ID_NAMES,
        "text": ("text", "premise", "sentence1", "sentence_A", "text1", "text_a", "context", "t"),
        "hypothesis": ("hypothesis", "sentence2", "sentence_B", "text2", "text_b", "claim", "h"),
        "label": (
            *("gold_label", "gold", "label"),
            *("entailment_judgment", "entailment_label", "entailment", "value"),
        ),
        "tag": ("tag", "task", "genre", "category", "phenomenon", "heuristic"),
    },
    required=("text", "hypothesis"),
)


def read_pairs(
    path: str | Path, *, labels: Mapping[str, str] | None = None, ignore_labels: bool = False
) -> Iterator[Pair | BadRow]:
    """The rows of a file in order; "-" is standard input.

    `labels` maps the file's own labels, such as numbers, to ours. With `ignore_labels` no label
    is read, so none can stop the reading. A fault of the whole file raises `InputError`.
    """
    reader = None if ignore_labels else LabelReader(labels)
    rows = (
        (record, read_pair(record, number, reader))
        for number, record in enumerate(read_records(path, PAIRS), 1)
    )
    return reader.settle_no(rows) if reader else (row for _, row in rows)


def read_labelled_pairs(
    path: str | Path, labels: Mapping[str, str] | None = None
) -> tuple[list[tuple[str, str, Label]], int]:
    """The pairs to train on, and how many had no label. A bad row stops the reading."""
    labelled, unlabelled = [], 0
    for row in read_pairs(path, labels=labels):
        if isinstance(row, BadRow):
            raise InputError(row.error)
        if row.label:
            labelled.append((row.text, row.hypothesis, row.label))
        else:
            unlabelled += 1
    return labelled, unlabelled


def read_pair(record: Record, number: int, reader: LabelReader | None) -> Pair | BadRow:
    row_id = record.string("id") or str(number)
    if fault := record.error or _fault(record, "text") or _fault(record, "hypothesis"):
        return BadRow(row_id, f"{record.place}: {fault}.")
    try:
        label = reader.read(record) if reader else None
    except UnknownLabelError as error:
        return BadRow(row_id, f"{record.place}: {error}.")
    values = record.values
    return Pair(row_id, values["text"], values["hypothesis"], label, record.string("tag"))


def _fault(record: Record, name: str) -> str | None:
    if record.string(name) is None:
        return f"the {name} is empty"
    if not isinstance(record.values[name], str):
        return f"the {name} must be a string, not {str(record.values[name])[:40]}"
    return None
