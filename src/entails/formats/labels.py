"""The many spellings of the labels."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from entails.errors import InputError
from entails.formats.records.fields import Record
from entails.formats.rows import AtomicPair, BadRow, Pair, Prediction
from entails.proof import Label

_SPELLINGS = {
    Label.ENTAILMENT: ("entailment", "entails", "entailed", "e", "yes", "true", "supports"),
    Label.CONTRADICTION: ("contradiction", "contradicts", "contradictory", "c", "refutes"),
    Label.UNKNOWN: ("unknown", "neutral", "n", "not enough info"),
    Label.NON_ENTAILMENT: (
        *("non entailment", "nonentailment", "not entailment", "no entailment", "not entailed"),
        *("no", "false"),
    ),
    None: ("", "-", "undef", "n/a", "na", "nan", "null", "hidden"),
}
_LABELS = {spelling: label for label, spellings in _SPELLINGS.items() for spelling in spellings}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")

Row = TypeVar("Row", Pair, Prediction, AtomicPair)


class UnknownLabelError(ValueError):
    """Spoils one row, not the file."""


class LabelReader:
    """Reads the labels of one file. What the user's mapping states comes first."""

    def __init__(self, mapping: Mapping[str, str] | None = None) -> None:
        self._stated: dict[str, Label | None] = {}
        for written, meant in (mapping or {}).items():
            if _normalise(meant) not in _LABELS:
                raise InputError(
                    f"The label mapping gives {meant!r} for {written!r}. "
                    f"Choose from: {', '.join(Label)}, or - for no label."
                )
            self._stated[_normalise(str(written))] = _LABELS[_normalise(meant)]

    def read(self, record: Record) -> Label | None:
        """NO is read as non-entailment here; `settle_no` has the last word."""
        spelling = _spelling(record)
        if spelling in self._stated:
            return self._stated[spelling]
        if spelling in _LABELS:
            return _LABELS[spelling]
        if _NUMBER.fullmatch(spelling) and not self._stated:
            raise InputError(
                f"{record.place}: the label {spelling} is a number, and data sets number their "
                "labels differently. State a mapping, such as "
                "0=entailment,1=neutral,2=contradiction."
            )
        raise UnknownLabelError(
            f"{record.string('label')!r} is not a label. "
            f"Use one of {', '.join(Label)}, or add it to the label mapping"
        )

    def settle_no(self, rows: Iterable[tuple[Record, Row | BadRow]]) -> Iterator[Row | BadRow]:
        """NO means contradiction in a file that also says UNKNOWN, and non-entailment otherwise.

        So from the first NO on, rows wait until an UNKNOWN or the end of the file.
        """
        three_way = False
        waiting: list[tuple[Row | BadRow, bool]] = []
        for record, row in rows:
            spelling = _spelling(record)
            says_no = spelling in ("no", "false") and spelling not in self._stated
            waiting.append((row, says_no))
            three_way |= self._stated.get(spelling, _LABELS.get(spelling)) is Label.UNKNOWN
            if three_way or not waiting[0][1]:
                for held, held_no in waiting:
                    if held_no and not isinstance(held, BadRow):
                        yield replace(held, label=Label.CONTRADICTION)
                    else:
                        yield held
                waiting.clear()
        yield from (held for held, _ in waiting)


def read_label(label: object, mapping: Mapping[str, str] | None = None) -> Label:
    """One label that a program gives, in any of its spellings."""
    try:
        known = LabelReader(mapping).read(Record("A pair", {"label": label}))
    except UnknownLabelError as error:
        raise InputError(f"{error}.") from None
    if not known:
        raise InputError(f"A pair needs a label, and has {label!r}.")
    return known


def parse_label_mapping(option: str) -> dict[str, str]:
    """Reads "0=entailment,1=neutral,2=contradiction"."""
    mapping = {}
    for entry in option.split(","):
        written, equals, meant = entry.partition("=")
        if not (equals and written.strip() and meant.strip()):
            raise InputError(
                f"{entry!r} is not part of a label mapping. "
                "Write it as 0=entailment,1=neutral,2=contradiction."
            )
        mapping[written.strip()] = meant.strip()
    return mapping


def _spelling(record: Record) -> str:
    return _normalise(record.string("label") or "")


def _normalise(spelling: str) -> str:
    spelling = spelling.strip().casefold()
    if _NUMBER.fullmatch(spelling):
        return spelling.removesuffix(".0")
    return re.sub(r"\b[\s-]+\b", " ", spelling.replace("_", " "))
