"""Writing results."""

import csv
import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import fsync
from pathlib import Path
from typing import Any, TextIO, cast

from entails import render
from entails.errors import InputError

PROBABILITY_COLUMNS = {label: f"p_{label}" for label in ("entailment", "contradiction", "unknown")}
_CSV_COLUMNS = (
    *("id", "text", "hypothesis", "label", "relation", "basis"),
    *PROBABILITY_COLUMNS.values(),
    *("evidence", "phenomena", "signature", "error"),
)
_CLAIM_COLUMNS = (
    *("id", "verdict", "claim", "start", "end", "words", "hypothesis", "label", "score", "basis"),
    *("conflict", "evidence", "against", "note", "warnings", "signature", "error"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def atomic_output(path: str | Path) -> Iterator[TextIO]:
    """A UTF-8 stream whose content gets the name `path` only when the block ends well."""
    given = Path(path)
    if given.exists() and not given.is_file():
        # A device or a pipe must be written to, not replaced.
        with _open(given, "w", path) as stream:
            yield stream
        return

    target = given.resolve()  # a symbolic link stays a link
    partial = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.part")
    stream = _open(partial, "x", path)
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, partial)
            yield stream
            stream.flush()
            fsync(stream.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _open(file: Path, mode: str, name: str | Path) -> TextIO:
    try:
        return cast(
            TextIO, file.open(mode, encoding="utf-8", errors="backslashreplace", newline="")
        )
    except OSError as error:
        raise InputError(f"Cannot write {name}: {error.strerror}.") from error


def write_rows(rows: Iterable[Mapping[str, Any]], stream: TextIO, format: str = "jsonl") -> None:
    """Writes judgements and error rows as "jsonl" or "csv", each as soon as it comes."""
    if format == "jsonl":
        for row in rows:
            stream.write(json.dumps(row) + "\n")
            stream.flush()
    elif format == "csv":
        write_csv(map(_flatten, rows), _CSV_COLUMNS, stream)
    else:
        raise InputError(f"Rows cannot be written as {format!r}. Choose jsonl or csv.")


def write_claims(checks: Iterable[Mapping[str, Any]], stream: TextIO) -> None:
    """Writes checks as CSV: a row for each claim, or one for an answer that has none."""
    write_csv((row for check in checks for row in _claim_rows(check)), _CLAIM_COLUMNS, stream)


def write_csv(rows: Iterable[Mapping[str, Any]], columns: Sequence[str], stream: TextIO) -> None:
    writer = csv.writer(stream)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(_cell(row.get(column)) for column in columns)
        stream.flush()


def _claim_rows(check: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    shared = {name: check.get(name) for name in ("id", "signature", "error")}
    shared |= {"verdict": check.get("label"), "warnings": "\n".join(check.get("warnings", ()))}
    if not check.get("claims"):
        yield shared
    for number, claim in enumerate(check.get("claims", ()), 1):
        yield {
            **claim,
            **shared,
            "claim": number,
            "words": check["answer"][claim["start"] : claim["end"]],
            "evidence": _quoted(each for each in claim["evidence"] if not each["against"]),
            "against": _quoted(each for each in claim["evidence"] if each["against"]),
        }


def _quoted(quotations: Iterable[Mapping[str, Any]]) -> str:
    return "\n".join(
        f"{render.place(each['document'], each['page'])}: {each['quote']}" for each in quotations
    )


def _flatten(row: Mapping[str, Any]) -> dict[str, Any]:
    probabilities = row.get("probabilities", {})
    return {
        **row,
        **{column: probabilities.get(label) for label, column in PROBABILITY_COLUMNS.items()},
        "evidence": " … ".join(span["quote"] for span in row.get("evidence", ())),
        "phenomena": " ".join(step["phenomenon"] for step in row.get("steps", ())),
    }


def _cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = value.encode(errors="backslashreplace").decode()  # UTF-8 has no lone surrogates
    # A spreadsheet would run the cell as a formula; after an apostrophe it is text.
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text


def unguard(cell: str) -> str:
    """A cell as it was before the CSV writer kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
