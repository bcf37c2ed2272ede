"""The documents to index, from whatever a caller names."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document
from entails.formats.documents.corpus import Found, find_documents
from entails.formats.documents.reading import encodable

Part = str | os.PathLike[str] | Document
Corpus = Part | Iterable[Part]


def gather(corpus: Corpus, index: Path) -> Iterator[Found]:
    """One at a time. A string is a path here, and not a text."""
    parts = corpus if isinstance(corpus, Iterable) and not isinstance(corpus, str) else [corpus]
    for part in parts:
        if isinstance(part, str | os.PathLike):
            yield from _files(Path(part), index)
        elif isinstance(part, Document):
            yield encodable(part)
        else:
            raise InputError(f"Give paths or Document(name, text) objects, not {part!r:.40}.")


def _files(path: Path, index: Path) -> Iterator[Found]:
    # The index may lie in the folder, and is then no unreadable document.
    own = {os.path.realpath(f"{index}{ending}") for ending in ("", "-journal")}
    for row in find_documents([_in_one_spelling(path)]):
        file = row.id if isinstance(row, BadRow) else row.name
        if isinstance(row, Document) or os.path.realpath(file) not in own:
            yield row


def _in_one_spelling(path: Path) -> Path:
    """A file's path is its id, so "notes", "./notes" and "$PWD/notes" must agree."""
    whole = Path(os.path.normpath(Path(os.path.realpath(path.parent), path.name)))
    return whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole
