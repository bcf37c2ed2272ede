"""Add documents to an index. Workers may read and split them, but only this process writes."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from entails.documents.corpus.database import count_documents, transaction, writing
from entails.documents.corpus.splitting import (
    Assignment,
    Prepared,
    Stored,
    digest_of,
    preparing,
    split,
)
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document
from entails.formats.documents.corpus import Found, Unread, finish_reading
from entails.parallel import Workers

T = TypeVar("T")

# A batch is committed whole, so a kill loses no more than this.
_BATCH_DOCUMENTS, _BATCH_CHARACTERS = 500, 2_000_000
_BUNDLE_DOCUMENTS, _BUNDLE_SIZE = 100, 100_000  # what a worker is given at once


@dataclass
class Indexing:
    """What one run did to an index."""

    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    documents: int = 0  # in the index afterwards
    errors: list[BadRow] = field(default_factory=list)  # the files and rows that were left out
    warnings: list[str] = field(default_factory=list)  # what could not be read in the others

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def add_documents(
    index: Path, rows: Iterable[Found], jobs: int = 1, scheduler: str | None = None
) -> Indexing:
    """Make the index, or add to it. A document takes the place of an earlier run's namesake."""
    with ExitStack() as stack:
        workers = None
        if jobs != 1 or scheduler is not None:
            workers = stack.enter_context(closing(Workers(preparing, jobs, scheduler)))
        database = stack.enter_context(writing(index))
        writer = _Writer(database)
        prepared: Iterable[Prepared]
        if workers:
            assignments = map(writer.assignment, rows)
            bundles = _groups(assignments, _size, _BUNDLE_DOCUMENTS, _BUNDLE_SIZE)
            prepared = chain.from_iterable(workers.map(bundles, chunk_size=1))
        else:
            prepared = (Prepared(finish_reading(row)) for row in rows)
        # Read before the index is locked, so that slow input keeps no other writer waiting.
        for batch in _groups(prepared, _size, _BATCH_DOCUMENTS, _BATCH_CHARACTERS):
            with transaction(database):
                for each in batch:
                    writer.take(*each)
        return replace(writer.done, documents=count_documents(database))


def _groups(
    items: Iterable[T], size_of: Callable[[T], int], most: int, full: int
) -> Iterator[list[T]]:
    group, size = [], 0
    for item in items:
        group.append(item)
        size += size_of(item)
        if len(group) == most or size >= full:
            yield group
            group, size = [], 0
    if group:
        yield group


def _size(item: Assignment | Prepared) -> int:
    row = item[0]
    if isinstance(row, Unread):
        return len(row.content)
    return len(row.text) if isinstance(row, Document) else 0


def _stored_name(name: str) -> str:
    """A file's name may have bytes that are not UTF-8."""
    return name.encode(errors="backslashreplace").decode()


class _Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database, self.done = database, Indexing()
        self._seen: set[str] = set()

    def assignment(self, row: Found) -> Assignment:
        """So that a worker does not split a document that has not changed."""
        return row, None if isinstance(row, BadRow) else self._old(_stored_name(row.name))[1]

    def take(self, row: Document | BadRow, passages: list[Stored] | None) -> None:
        if isinstance(row, BadRow):
            self.done.errors.append(row)
            return
        name = _stored_name(row.name)
        try:
            self._put(replace(row, name=name), passages)
        except InputError as error:
            self.done.errors.append(BadRow(name, f"{name!r} was left out: {error}"))
        else:
            self._seen.add(name)
            self.done.warnings += (f"{name}: {warning}" for warning in row.warnings)

    def _old(self, name: str) -> tuple[int, str] | tuple[None, None]:
        found = self.database.execute("SELECT id, digest FROM documents WHERE name = ?", [name])
        return found.fetchone() or (None, None)

    def _put(self, document: Document, passages: list[Stored] | None) -> None:
        digest = digest_of(document)
        old_id, old_digest = self._old(document.name)
        if digest == old_digest:
            self.done.unchanged += 1
            return
        if document.name in self._seen:
            raise InputError("an earlier document has the same id and another text. Rename one.")
        if not any(character.isalnum() for character in document.text):
            raise InputError("it has no words.")
        if passages is None:
            passages = split(document)
        if old_id is None:
            self.done.added += 1
        else:
            self._delete(old_id)
            self.done.replaced += 1
        self._insert(document, digest, passages)

    def _insert(self, document: Document, digest: str, passages: list[Stored]) -> None:
        execute = self.database.execute
        document_id = execute(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?)",
            [document.name, digest, json.dumps(document.page_starts), document.text],
        ).lastrowid
        for start, end, keys in passages:
            place = [document_id, start, end]
            passage_id = execute("INSERT INTO passages VALUES (NULL, ?, ?, ?)", place).lastrowid
            execute("INSERT INTO words (rowid, keys) VALUES (?, ?)", [passage_id, keys])

    def _delete(self, document_id: int) -> None:
        for statement in (
            "DELETE FROM words WHERE rowid IN (SELECT id FROM passages WHERE document = ?)",
            "DELETE FROM passages WHERE document = ?",
            "DELETE FROM documents WHERE id = ?",
        ):
            self.database.execute(statement, [document_id])
