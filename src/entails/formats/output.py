"""Writing results."""

import csv
import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import fsync
from pathlib import Path
from typing import Any, TextIO, cast

from entails.errors import InputError

PROBABILITY_COLUMNS = {label: f"p_{label}" for label in ("entailment", "contradiction", "unknown")}
_CSV_COLUMNS = (
    *("id", "text", "hypothesis", "label", "relation", "basis"),
    *PROBABILITY_COLUMNS.values(),
    *("evidence", "phenomena", "signature", "error"),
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
        writer = csv.writer(stream)
        writer.writerow(_CSV_COLUMNS)
        for row in rows:
            plain = _flatten(row)
            writer.writerow(_cell(plain.get(column)) for column in _CSV_COLUMNS)
            stream.flush()
    else:
        raise InputError(f"Rows cannot be written as {format!r}. Choose jsonl or csv.")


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
