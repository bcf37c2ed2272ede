"""Files of atomic pairs, as they were written or as people have corrected them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import fields
from difflib import get_close_matches
from pathlib import Path

from entails.errors import InputError
from entails.formats.labels import LabelReader
from entails.formats.output.tables import Table
from entails.formats.output.writing import unguard
from entails.formats.pairs import PAIRS, read_pair
from entails.formats.records.fields import ID_NAMES, Record, Schema
from entails.formats.records.reading import read_records
from entails.formats.rows import ATOMIC_FORMAT, AtomicPair, BadRow
from entails.proof import Phenomenon

_NOTES = ("parent", "rule", "instantiation", "operation", "generator")
_SCHEMA = Schema(
    {
        **{name: PAIRS.names[name] for name in ("id", "text", "hypothesis", "label")},
        **{name: (name,) for name in (*_NOTES, "format")},
        "phenomenon": ("phenomenon", "tag"),
    },
    required=("text", "hypothesis", "label", "phenomenon"),
)
_ANNOTATION = Schema(
    {"pair": ("parent", *ID_NAMES), "phenomena": ("phenomena", "phenomenon")},
    required=("pair", "phenomena"),
)
ATOMIC_PAIRS = Table(
    (*(field.name for field in fields(AtomicPair)), "format", "error"), lambda row: [row]
)


def read_atomic_pairs(
    path: str | Path, *, labels: Mapping[str, str] | None = None
) -> Iterator[AtomicPair | BadRow]:
    reader = LabelReader(labels)
    records = enumerate(read_records(path, _SCHEMA), 1)
    return reader.settle_no((record, _row(record, number, reader)) for number, record in records)


def _row(record: Record, number: int, reader: LabelReader) -> AtomicPair | BadRow:
    pair = read_pair(record, number, reader)
    if isinstance(pair, BadRow):
        return pair
    try:
        if (version := record.string("format")) not in (
            None,
            f"{ATOMIC_FORMAT}",
            f"{ATOMIC_FORMAT}.0",
        ):
            raise ValueError(f"the row has format {version}; this version reads {ATOMIC_FORMAT}")
        if not pair.label:
            raise ValueError("the label is empty")
        phenomenon = read_phenomenon(record.string("phenomenon") or "")
    except ValueError as error:
        return BadRow(pair.id, f"{record.place}: {error}.")
    return AtomicPair(
        id=unguard(pair.id),
        text=unguard(pair.text),
        hypothesis=unguard(pair.hypothesis),
        label=pair.label,
        phenomenon=phenomenon,
        **{name: unguard(record.string(name) or "") for name in _NOTES},
    )


def read_annotation(path: str | Path) -> dict[str, set[str]]:
    """The phenomena of each pair, from atomic pairs or from rows with `id` and `phenomena`."""
    found: dict[str, set[str]] = defaultdict(set)
    for record in read_records(path, _ANNOTATION):
        listed = record.values.get("phenomena")
        if not isinstance(listed, list):
            listed = re.split(r"[,;\n]|\s+(?=\w+:)", record.string("phenomena") or "")
        try:
            if record.error or not (pair := record.string("pair")):
                raise ValueError(record.error or "the pair's id is empty")
            names = (str(name) for name in listed if str(name).strip())
            found[unguard(pair)].update(map(read_phenomenon, names))
        except ValueError as error:
            raise InputError(f"{record.place}: {error}.") from None
    return dict(found)


def read_phenomenon(written: str) -> str:
    """One of ours, by its full or its short name, or the user's own as `category:name`."""
    name = ":".join("_".join(part.replace("-", " ").split()) for part in written.lower().split(":"))
    known = [each.value for each in Phenomenon if name in (each, each.partition(":")[2])]
    if len(known) == 1:
        return known[0]
    if known := known or get_close_matches(name, list(Phenomenon), 1, cutoff=0.93):
        raise ValueError(f"the phenomenon {written!r} should be {' or '.join(known)}")
    if not name:
        raise ValueError("the phenomenon is empty")
    if not all(name.partition(":")):
        raise ValueError(f"{written!r} is not a phenomenon. Write your own as category:name")
    return name
