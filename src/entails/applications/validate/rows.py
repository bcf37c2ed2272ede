"""Validations from the rows of a file."""

from collections.abc import Mapping, Sequence
from typing import Any

from entails.applications.validate.answers import validate, validate_fill
from entails.applications.validate.results import Validation
from entails.engines import Engine
from entails.errors import InputError
from entails.formats.check_rows import CHECK_ROWS
from entails.formats.records.cells import as_text, as_texts
from entails.formats.records.fields import Schema

ROWS = Schema(
    names={
        **{name: CHECK_ROWS.names[name] for name in ("id", "source", "question")},
        "candidates": ("candidates", "candidate", "answers", "answer", "values", "value", "filler"),
        "entity": ("entity", "subject"),
        "slot": ("slot", "template", "relation"),
    },
    required=("source",),
)


def validate_rows(
    engine: Engine, rows: Sequence[Mapping[str, Any]], threshold: float | None
) -> list[Validation]:
    return [_validate(engine, row, threshold) for row in rows]


def _validate(engine: Engine, row: Mapping[str, Any], threshold: float | None) -> Validation:
    # A table has blank cells for the fields of the other kind of row.
    given = {name: as_text(value) for name, value in row.items() if as_text(value) != ""}
    is_fill = "entity" in given or "slot" in given
    needed = ("entity", "slot", "candidates") if is_fill else ("question",)
    if missing := [name for name in ("source", *needed) if name not in given]:
        raise InputError(
            f"There is no {missing[0].replace('candidates', 'value')}. A row needs a source, "
            "with a question or with an entity, a slot and a value."
        )
    candidates = as_texts(given["candidates"], by_line=True) if "candidates" in given else None
    # Without candidates the source is the list that is ranked.
    source = as_texts(given["source"], by_line=candidates is None)
    if is_fill and candidates is not None:
        return validate_fill(engine, source, given["entity"], given["slot"], candidates, threshold)
    return validate(engine, source, given["question"], candidates, threshold)
