"""The sentences of a corpus: all of them in order, or those that an index finds."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from entails.acquisition.corpus.instances import Occurrence
from entails.analysis.discourse import Discourse
from entails.analysis.parsing.parser import Parser
from entails.documents.corpus import database
from entails.documents.corpus.indexing import add_documents
from entails.documents.terms import keys
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document, read_documents

OnError = Callable[[BadRow], None]
Find = Callable[[Sequence[str]], Iterator[Occurrence]]  # the sentences that have all these keys

_SQLITE = b"SQLite format 3\0"
_NEAR = 40  # content words; two that are further apart are hardly in one clause
_KEPT_PASSAGES = 8192
_log = logging.getLogger(__name__)


def all_sentences(paths: Iterable[Path], on_error: OnError) -> Iterator[Occurrence]:
    for path in paths:
        for document in _stored(path) if is_index(path) else _readable([path], on_error):
            try:
                yield from _sentences(document.name, document.text)
            except InputError as error:
                on_error(BadRow(document.name, f"{document.name!r} was left out: {error}"))


@contextmanager
def finding(paths: Sequence[Path], on_error: OnError) -> Iterator[Find]:
    """Whatever is not an index is first put in a temporary one."""
    with ExitStack() as stack:
        indexes = [path for path in paths if is_index(path)]
        if plain := [path for path in paths if path not in indexes]:
            temporary = Path(stack.enter_context(TemporaryDirectory()), "corpus.db")
            done = add_documents(temporary, _readable(plain, on_error))
            for error in done.errors:
                on_error(error)
            indexes += [temporary] if done.documents else []
        opened = [_Index(stack.enter_context(database.reading(path))) for path in indexes]
        yield lambda wanted: (place for index in opened for place in index.find(wanted))


class _Index:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute
        self._passage = lru_cache(_KEPT_PASSAGES)(self._read_passage)
        self._document = lru_cache(1)(self._read_document)

    def find(self, wanted: Sequence[str]) -> Iterator[Occurrence]:
        phrases = " ".join(f'"{key}"' for key in wanted)  # a key has only letters or digits
        query = "SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid"
        for (passage,) in self._execute(query, [f"NEAR({phrases}, {_NEAR})"]):
            yield from (place for place, has in self._passage(passage) if has.issuperset(wanted))

    def _read_passage(self, number: int) -> list[tuple[Occurrence, frozenset[str]]]:
        query = "SELECT document, start, stop FROM passages WHERE id = ?"
        document, start, stop = self._execute(query, [number]).fetchone()
        name, text = self._document(document)
        places = _sentences(name, text[start:stop])
        return [(place, frozenset(keys(place.sentence))) for place in places]

    def _read_document(self, number: int) -> tuple[str, str]:
        query = "SELECT name, text FROM documents WHERE id = ?"
        name, text = self._execute(query, [number]).fetchone()
        return name, text


def is_index(path: Path) -> bool:
    try:
        if not path.is_file():  # a pipe can be read only once
            return False
        with path.open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError:
        return False  # the reader of documents will give the cause


def _stored(index: Path) -> Iterator[Document]:
    with database.reading(index) as connection:
        for name, text in connection.execute("SELECT name, text FROM documents ORDER BY id"):
            yield Document(name, text)


def _readable(paths: Sequence[Path], on_error: OnError) -> Iterator[Document]:
    for row in read_documents(paths):
        if isinstance(row, BadRow):
            on_error(row)
            continue
        for warning in row.warnings:
            _log.warning("%s: %s", row.name, warning)
        yield row


def _sentences(name: str, text: str) -> list[Occurrence]:
    sentences = Discourse(text, Parser()).sentences  # the parser is never loaded
    return [Occurrence(name, sentence.text) for sentence in sentences]
