"""Picks the reader for a document."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from entails.errors import InputError
from entails.formats.documents.document import Document
from entails.formats.rows import BadRow
from entails.formats.source import open_source


def read_document(path: str | Path) -> Document:
    with open_source(path) as source:
        return Document(source.name, source.join(source.lines()))


def read_documents(paths: Iterable[str | Path]) -> Iterator[Document | BadRow]:
    for path in paths:
        try:
            yield read_document(path)
        except InputError as error:
            yield BadRow(str(path), str(error))
