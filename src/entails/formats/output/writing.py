"""Writing results."""

import csv
import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import W_OK, access, fsync
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TextIO, cast

from entails.errors import InputError
from entails.formats.output.faults import opening, writing
from entails.formats.output.tables import JUDGEMENTS, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def is_replaceable(path: Path) -> bool:
    """A device or a pipe must be written to, not replaced."""
    return path.is_file() or not path.exists()


def refuse_unwritable(path: Path) -> None:
    with opening(path):
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        if path.exists() and not access(path, W_OK):  # a rename would replace it all the same
            raise InputError(f"Cannot write {path}: it is read-only.")
        if is_replaceable(path):
            TemporaryFile(dir=path.resolve().parent).close()


@contextmanager
def atomic_output(path: str | Path) -> Iterator[TextIO]:
    """A UTF-8 stream whose content gets the name `path` only when the block ends well."""
    given = Path(path)
    if not is_replaceable(given):
        with writing(path), _open(given, "w", path) as stream:
            yield stream
        return

    target = given.resolve()  # a symbolic link stays a link
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.part")
    stream = _open(draft, "x", path)
    try:
        with writing(path), stream:
            if target.exists():
                shutil.copymode(target, draft)
            yield stream
            stream.flush()
            fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _open(file: Path, mode: str, name: str | Path) -> TextIO:
    with opening(name):
        return cast(
            TextIO, file.open(mode, encoding="utf-8", errors="backslashreplace", newline="")
        )


def write_rows(
    rows: Iterable[Mapping[str, Any]],
    stream: TextIO,
    format: str = "jsonl",
    table: Table = JUDGEMENTS,
) -> None:
    """Writes results and error rows as "jsonl" or "csv", each as soon as it comes."""
    if format == "jsonl":
        for row in rows:
            stream.write(json.dumps(row) + "\n")
            stream.flush()
    elif format == "csv":
        writer = csv.writer(stream)
        writer.writerow(table.columns)
        for cells in table.rows(rows):
            writer.writerow(map(_guarded, cells))
            stream.flush()
    else:
        raise InputError(f"Rows cannot be written as {format!r}. Choose jsonl or csv.")


def _guarded(value: Any) -> Any:
    """A spreadsheet would run the cell as a formula; after an apostrophe it is text."""
    is_formula = isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value


def unguard(cell: str) -> str:
    """A cell as it was before the CSV writer kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
