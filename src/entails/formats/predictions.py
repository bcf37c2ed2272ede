"""A system's answers: saved judgements, or any table with a label for each id."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from entails.formats.labels import LabelReader, UnknownLabelError
from entails.formats.output.tables import PROBABILITY_COLUMNS
from entails.formats.output.writing import unguard
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.reading import read_records
from entails.formats.rows import BadRow, Prediction

_SCHEMA = Schema(
    names={
        "id": ID_NAMES,
        # Beside a column of predictions, the one named "label" holds the gold.
        "label": ("prediction", "predicted_label", "predicted", "pred", "label", "entailment"),
        **{name: (name,) for name in ("probabilities", "basis", "error")},
        **{column: (column,) for column in PROBABILITY_COLUMNS.values()},
    },
    required=("label",),
)


class _BadProbabilitiesError(ValueError):
    """Spoils one row, not the file."""


def read_predictions(
    path: str | Path, *, labels: Mapping[str, str] | None = None
) -> Iterator[Prediction | BadRow]:
    """The predictions in a file, in order. A saved error row comes back as a `BadRow`."""
    reader = LabelReader(labels)
    return reader.settle_no(
        (record, _prediction(record, number, reader))
        for number, record in enumerate(read_records(path, _SCHEMA), 1)
    )


def _prediction(record: Record, number: int, reader: LabelReader) -> Prediction | BadRow:
    row_id = unguard(record.string("id") or str(number))
    if fault := record.string("error") or record.error:
        return BadRow(row_id, f"{record.place}: {fault.removesuffix('.')}.")
    try:
        label = reader.read(record)
        probabilities = _probabilities(record)
    except (UnknownLabelError, _BadProbabilitiesError) as error:
        return BadRow(row_id, f"{record.place}: {error}.")
    if label is None:
        return BadRow(row_id, f"{record.place}: there is no predicted label.")
    basis = record.string("basis")
    return Prediction(row_id, label, probabilities, basis and basis.lower())


def _probabilities(record: Record) -> dict[str, float] | None:
    given = record.values.get("probabilities") or {
        label: record.string(column)
        for label, column in PROBABILITY_COLUMNS.items()
        if record.string(column)
    }
    if not isinstance(given, dict):
        raise _BadProbabilitiesError("the probabilities must be an object with a number per label")
    return {
        label.lower().replace("neutral", "unknown"): _probability(value)
        for label, value in given.items()
    } or None


def _probability(value: Any) -> float:
    try:
        # Below 1, a comma can only be a decimal comma.
        probability = float(str(value).replace(",", "."))
    except ValueError:
        probability = -1
    if not 0 <= probability <= 1:
        raise _BadProbabilitiesError(f"{value!r} is not a probability from 0 to 1")
    return probability
