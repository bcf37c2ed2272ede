"""Many documents: files, folders, and JSON Lines with a document in each row."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from entails.errors import InputError
from entails.formats.documents import markdown
from entails.formats.documents.document import Document
from entails.formats.documents.reading import (
    HTML,
    JSON_LINES,
    SUPPORTED,
    document_of,
    encodable,
    format_of,
    suffix_of,
)
from entails.formats.documents.records import json_values, record_text
from entails.formats.rows import BadRow
from entails.formats.source import HEAD_SIZE, Source, open_source

_SLOW = ("pdf", "docx", *HTML)
_MAX_UNREAD = 2**25  # bytes; a larger file is read at once, as several would fill the memory


@dataclass(frozen=True)
class Unread:
    """The bytes of a file that is slow to read, so that another machine can do it."""

    name: str
    content: bytes


Found = Document | Unread | BadRow


def read_documents(paths: Iterable[str | Path]) -> Iterator[Document | BadRow]:
    """The documents in order, one at a time. A `BadRow` stands for each that cannot be read."""
    return map(finish_reading, find_documents(paths))


def finish_reading(found: Found) -> Document | BadRow:
    if not isinstance(found, Unread):
        return found
    try:
        content = cast(io.RawIOBase, io.BytesIO(found.content))
        return document_of(Source(found.name, io.BufferedReader(content, HEAD_SIZE)))
    except InputError as error:
        return BadRow(found.name, str(error))


def find_documents(paths: Iterable[str | Path]) -> Iterator[Found]:
    """As `read_documents`, but the slow part is left to `finish_reading`."""
    for path in paths:
        if str(path) != "-" and Path(path).is_dir():
            yield from _folder(Path(path), set())
        else:
            yield from _file(path)


def _folder(folder: Path, visited: set[Path]) -> Iterator[Found]:
    if folder.resolve() in visited:
        yield BadRow(str(folder), f"{folder} leads to a folder that has been read already.")
        return
    is_top = not visited
    visited.add(folder.resolve())
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        entries = [(path, path.is_dir(), path.is_file()) for path in paths]
    except OSError as error:
        yield BadRow(str(folder), f"Cannot read {folder}: {error.strerror or error}.")
        return
    if is_top and not entries:
        yield BadRow(str(folder), f"{folder} has no files.")
    for path, is_folder, is_file in entries:
        if is_folder:
            yield from _folder(path, visited)
        elif not is_file:  # opening a named pipe would wait for ever
            yield BadRow(str(path), f"{path} is a broken link, or not a regular file.")
        elif suffix_of(path.name) in (*SUPPORTED, ""):
            yield from _file(path)
        else:
            cure = "Save it as text, Markdown, HTML, PDF, docx, JSON or CSV."
            yield BadRow(str(path), f"{path} is of a kind that is not read. {cure}")


def _file(path: str | Path) -> Iterator[Found]:
    try:
        with open_source(path) as source:
            form = format_of(source)
            if form in JSON_LINES:
                yield from _rows(source)
            elif form in _SLOW and str(path) != "-" and Path(path).stat().st_size <= _MAX_UNREAD:
                yield Unread(source.name, source.content())
            else:
                yield document_of(source)
    except InputError as error:
        yield BadRow(str(path), str(error))


def _rows(source: Source) -> Iterator[Document | BadRow]:
    is_empty = True
    for number, line in enumerate(source.lines(), 1):
        place = f"{source.name}:{number}"
        is_empty = is_empty and not line.strip()
        try:
            for row in json_values(line.rstrip()):
                yield encodable(_row_document(row, place))
        except ValueError as error:
            cause = str(error).replace(": line 1 column", " at column")
            yield BadRow(place, f"{source.name}, line {number} cannot be read: {cause}.")
    if is_empty:
        raise InputError(f"{source.name} has no rows.")


def _row_document(row: object, place: str) -> Document:
    if not isinstance(row, dict) or not row:
        raise ValueError("expected a JSON object with `id` and `text`")
    fields = {key.strip().lower(): value for key, value in row.items()} | row
    name = next((str(fields[k]) for k in ("id", "_id") if fields.get(k) not in (None, "")), place)
    if "text" not in fields:
        return Document(name, record_text(row))
    text = "" if fields["text"] is None else record_text(fields["text"])
    title = str(fields.get("title") or "").strip()
    if not (text.strip() or title):
        raise ValueError("`text` is empty")
    return Document(name, f"{markdown.heading(title, 1)}\n\n{text}" if title else text)
