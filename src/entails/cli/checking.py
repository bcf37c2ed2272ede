"""Check one answer, or the rows of a file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from entails.documents.checker import Checker
from entails.documents.library import Library
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.check_rows import CheckRow
from entails.formats.documents import Document
from entails.proof import Check

_LIBRARIES = 8  # rows with the same source mostly stand together


def check_answer(
    checker: Checker, sources: Sequence[Document], answer: Document, question: str | None
) -> Check:
    check = checker.check(sources, answer.text, question)
    unread = (f"{answer.name}: {warning}" for warning in answer.warnings)
    return replace(check, warnings=(*check.warnings, *unread))


def check_rows(
    checker: Checker, rows: Iterable[CheckRow | BadRow], sources: Sequence[Document]
) -> Iterator[Check | BadRow]:
    """`sources` serve the rows that have none of their own."""
    common = checker.analyse(sources) if sources else None

    @lru_cache(maxsize=_LIBRARIES)
    def library_of(source_as_json: str) -> Library:
        return checker.analyse(json.loads(source_as_json))

    def checked(row: CheckRow) -> Check | BadRow:
        try:
            has_none = row.source is None
            library = common if common and has_none else library_of(json.dumps(row.source))
            return replace(checker.check(library, row.answer, row.question), id=row.id)
        except InputError as error:
            return BadRow(row.id, f"{row.place}: {error}")

    checker.engine.prepare()  # a fault of the engine must not be put down to a row
    return (row if isinstance(row, BadRow) else checked(row) for row in rows)
