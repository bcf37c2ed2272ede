"""Add documents to an index."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from entails.analysis.parser import Parser
from entails.documents.corpus.database import count_documents, transaction, writing
from entails.documents.corpus.passages import passages
from entails.documents.sources import Sources
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document

# A batch is committed whole, so a kill loses no more than this.
_BATCH_DOCUMENTS, _BATCH_CHARACTERS = 500, 2_000_000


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


def add_documents(index: Path, rows: Iterable[Document | BadRow]) -> Indexing:
    """Make the index, or add to it. A document takes the place of an earlier run's namesake."""
    with writing(index) as database:
        writer = _Writer(database)
        for batch in _batches(rows):
            with transaction(database):
                for row in batch:
                    writer.take(row)
        return replace(writer.done, documents=count_documents(database))


def _batches(rows: Iterable[Document | BadRow]) -> Iterator[list[Document | BadRow]]:
    """Read before the index is locked, so that slow input keeps no other writer waiting."""
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += len(row.text) if isinstance(row, Document) else 0
        if len(batch) == _BATCH_DOCUMENTS or size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


class _Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database, self.done = database, Indexing()
        self._seen: set[str] = set()
        self._parser = Parser()  # never loaded: sentences are split without it

    def take(self, row: Document | BadRow) -> None:
        if isinstance(row, BadRow):
            self.done.errors.append(row)
            return
        # A file's name may have bytes that are not UTF-8.
        name = row.name.encode(errors="backslashreplace").decode()
        try:
            self._put(replace(row, name=name))
        except InputError as error:
            self.done.errors.append(BadRow(name, f"{name!r} was left out: {error}"))
        else:
            self._seen.add(name)
            self.done.warnings += (f"{name}: {warning}" for warning in row.warnings)

    def _put(self, document: Document) -> None:
        pages = json.dumps(document.page_starts)
        digest = hashlib.sha256((pages + document.text).encode()).hexdigest()
        old_id, old_digest = self.database.execute(
            "SELECT id, digest FROM documents WHERE name = ?", [document.name]
        ).fetchone() or (None, None)
        if digest == old_digest:
            self.done.unchanged += 1
            return
        if document.name in self._seen:
            raise InputError("an earlier document has the same id and another text. Rename one.")
        if not any(character.isalnum() for character in document.text):
            raise InputError("it has no words.")
        sources = Sources(document, self._parser)
        if old_id is None:
            self.done.added += 1
        else:
            self._delete(old_id)
            self.done.replaced += 1
        self._insert(sources, digest, pages)

    def _insert(self, sources: Sources, digest: str, pages: str) -> None:
        (document,) = sources.documents
        execute = self.database.execute
        document_id = execute(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?)",
            [document.name, digest, pages, document.text],
        ).lastrowid
        for passage in passages(sources):
            place = [document_id, passage.start, passage.end]
            passage_id = execute("INSERT INTO passages VALUES (NULL, ?, ?, ?)", place).lastrowid
            execute(
                "INSERT INTO words (rowid, keys) VALUES (?, ?)",
                [passage_id, " ".join(passage.keys)],
            )

    def _delete(self, document_id: int) -> None:
        for statement in (
            "DELETE FROM words WHERE rowid IN (SELECT id FROM passages WHERE document = ?)",
            "DELETE FROM passages WHERE document = ?",
            "DELETE FROM documents WHERE id = ?",
        ):
            self.database.execute(statement, [document_id])
