"""The slow part of indexing, which workers can do: read a document, and cut it into passages."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from entails.analysis.parsing.parser import Parser
from entails.documents.corpus.passages import passages
from entails.documents.sources import Sources
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document
from entails.formats.documents.corpus import Found, finish_reading
from entails.parallel import Work

Stored = tuple[int, int, str]  # a passage's start, end and keys
Assignment = tuple[Found, str | None]  # with the digest that the index has under its name


class Prepared(NamedTuple):
    row: Document | BadRow
    passages: list[Stored] | None = None  # the writer splits it itself, if it turns out to need to


def digest_of(document: Document) -> str:
    return hashlib.sha256((json.dumps(document.page_starts) + document.text).encode()).hexdigest()


def split(document: Document) -> list[Stored]:
    sources = Sources(document, Parser())  # never loaded: sentences are split without it
    return [(each.start, each.end, " ".join(each.keys)) for each in passages(sources)]


def preparing() -> Work[list[Assignment], list[Prepared]]:
    """A worker's setup. Its items are bundles of documents."""
    return _prepare_bundles


def _prepare_bundles(bundles: Iterable[list[Assignment]]) -> Iterator[list[Prepared]]:
    for bundle in bundles:
        yield [_prepared(*assignment) for assignment in bundle]


def _prepared(found: Found, known_digest: str | None) -> Prepared:
    row = finish_reading(found)
    if isinstance(row, Document) and digest_of(row) != known_digest:
        with suppress(InputError):  # the writer meets it again, and reports it in its turn
            return Prepared(row, split(row))
    return Prepared(row)
