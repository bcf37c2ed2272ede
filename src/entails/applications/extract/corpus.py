"""Extract from texts, files, folders and indexes."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from entails.acquisition.corpus.sources import is_index
from entails.applications.extract.candidates import Argument
from entails.applications.extract.extractor import Extractor
from entails.applications.extract.results import Extraction
from entails.applications.extract.templates import Templates, read_templates
from entails.documents.corpus import database
from entails.engines import Engine
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document, read_documents

Part = str | PathLike[str] | Document  # a string is the text itself, and only a Path is opened
Texts = Part | Iterable[Part]

_DOCUMENTS = "SELECT name, text, page_starts FROM documents {} ORDER BY id"
_WITH_WORDS = """WHERE id IN (SELECT document FROM passages WHERE id IN
    (SELECT rowid FROM words WHERE words MATCH ?))"""


def extract(
    engine: Engine,
    source: Texts,
    templates: Templates,
    arguments: Sequence[Argument] | None = None,
    threshold: float | None = None,
    shortlist: int | None = None,
) -> Extraction:
    """One of several documents that cannot be read is named in the result's `warnings`."""
    extractor = Extractor(engine, read_templates(templates), threshold, shortlist)
    if arguments is not None:
        rows = documents(source)
        first = next(rows, None)
        if isinstance(first, BadRow):
            raise InputError(first.error)
        if not first or next(rows, None):
            raise InputError("Arguments can be given for one text only.")
        return extractor.extract(first, arguments)
    results = list(extract_all(extractor, documents(source, extractor.keys)))
    if results and all(isinstance(each, BadRow) for each in results):
        raise InputError(merged(results, "").warnings[0])
    return merged(results, engine.signature)


def extract_all(
    extractor: Extractor, rows: Iterable[Document | BadRow]
) -> Iterator[Extraction | BadRow]:
    for row in rows:
        if isinstance(row, BadRow):
            yield row
            continue
        try:
            found = extractor.extract(row)
        except InputError as error:
            yield BadRow(row.name, f"{row.name}: {error}")
        else:
            yield replace(found, id=row.name)


def merged(results: Iterable[Extraction | BadRow], signature: str) -> Extraction:
    each = [Extraction(warnings=(r.error,)) if isinstance(r, BadRow) else r for r in results]
    return Extraction(
        facts=tuple(fact for result in each for fact in result.facts),
        warnings=tuple(warning for result in each for warning in result.warnings),
        signature=signature,
    )


def documents(source: Texts, keys: Collection[str] = ()) -> Iterator[Document | BadRow]:
    """Of an index, only those that have one of the keys, if there are any."""
    parts = source if isinstance(source, Iterable) and not isinstance(source, str) else [source]
    for number, part in enumerate(parts, 1):
        if isinstance(part, str | Document):
            yield Document(f"source {number}", part) if isinstance(part, str) else part
        elif not isinstance(part, PathLike):
            raise InputError(f"Give texts, Paths or Document objects, not {part!r:.40}.")
        elif is_index(Path(part)):
            yield from _indexed(Path(part), keys)
        else:
            yield from read_documents([Path(part)])


def _indexed(index: Path, keys: Collection[str]) -> Iterator[Document]:
    words = " OR ".join(f'"{key}"' for key in sorted(keys))  # a key has no quotation mark
    query = _DOCUMENTS.format(_WITH_WORDS if keys else "")
    with database.reading(index) as connection:
        for name, text, pages in connection.execute(query, [words] if keys else []):
            yield Document(name, text, tuple(json.loads(pages)))
