"""Check one answer, or the rows of a file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from entails.cli.tasks import Task, checksum
from entails.documents.checker import Checker
from entails.documents.library import Library
from entails.documents.sources import as_documents
from entails.engines import Engine
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.check_rows import CheckRow
from entails.formats.documents import Document
from entails.parallel import Work
from entails.proof import Check

_LIBRARIES = 8  # rows with the same source mostly stand together


@dataclass(frozen=True)
class Checking(Task[CheckRow | BadRow, Check]):
    sources: Sequence[Document]  # for the rows that have none of their own
    threshold: float | None
    require: str | None

    command, activity, chunk_size = "check", "Checking", 4

    @property
    def result_type(self) -> type[Check]:
        return Check

    def settings(self, engine: Engine) -> dict[str, Any]:
        return {
            "--threshold": Checker(engine, self.threshold, self.require).threshold,
            "--require": self.require,
            "--source": {"sha256": checksum(self.sources)},
        }

    def start(self, engine: Engine) -> Work[CheckRow | BadRow, Check | BadRow]:
        checker = Checker(engine, self.threshold, self.require)
        common = checker.analyse(self.sources) if self.sources else None

        @lru_cache(maxsize=_LIBRARIES)
        def library_of(source_as_json: str) -> Library:
            return checker.analyse(json.loads(source_as_json))

        def checked(row: CheckRow | BadRow) -> Check | BadRow:
            if isinstance(row, BadRow):
                return row
            try:
                has_none = row.source is None
                library = common if common and has_none else library_of(json.dumps(row.source))
                check = checker.check(library, row.answer, row.question)
            except InputError as error:
                return BadRow(row.id, f"{row.place}: {error}")
            # The common sources may be long: they are not sent back and saved with every row.
            return replace(check, id=row.id, sources={} if library is common else check.sources)

        return partial(map, checked)

    def with_sources(self, results: Iterable[Check | BadRow]) -> Iterator[Check | BadRow]:
        """Put the common sources back, for the HTML report."""
        texts = (
            {each.name: each.text for each in as_documents(self.sources)} if self.sources else {}
        )
        for result in results:
            if isinstance(result, Check) and not result.sources:
                result = replace(result, sources=texts)
            yield result
