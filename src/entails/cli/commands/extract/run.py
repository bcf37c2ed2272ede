"""Run `entails extract` over the documents of files, folders and indexes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from entails.acquisition.corpus.sources import is_index
from entails.applications.extract import Extraction
from entails.applications.extract.corpus import documents, extract_all, merged
from entails.applications.extract.extractor import Extractor
from entails.applications.extract.templates import Template
from entails.cli.applying import write_results
from entails.cli.batch import Batch
from entails.cli.tasks import Task
from entails.engines import Engine
from entails.formats import BadRow
from entails.formats.documents import Document
from entails.parallel import Work


@dataclass(frozen=True)
class Extracting(Task[Document | BadRow, Extraction]):
    templates: Sequence[Template]
    threshold: float | None
    shortlist: int | None

    command, activity, chunk_size = "extract", "Extracting", 4

    @property
    def result_type(self) -> type[Extraction]:
        return Extraction

    def extractor(self, engine: Engine) -> Extractor:
        return Extractor(engine, self.templates, self.threshold, self.shortlist)

    def settings(self, engine: Engine) -> dict[str, Any]:
        return {"--template": list(map(asdict, self.templates)), "--threshold": self.threshold}

    def start(self, engine: Engine) -> Work[Document | BadRow, Extraction | BadRow]:
        return partial(extract_all, self.extractor(engine))

    def run(self, batch: Batch, paths: list[Path], keys: Collection[str]) -> None:
        """A row for each document that has something to report; for a person, one table."""
        form = batch.form(by_row=False)

        def write(results: Iterable[Extraction | BadRow]) -> None:
            shown: Iterable[Extraction | BadRow] = filter(_tells, results)
            if form in ("pretty", "html"):
                shown = [merged(shown, batch.engine.signature)]
            write_results(shown, Extraction, batch, form)

        read = partial(documents, paths, keys)
        if all(map(is_index, paths)) and next(read(), None) is None:
            write(())
        else:
            batch.run(self, read, write, "read")


def _tells(result: Extraction | BadRow) -> bool:
    return isinstance(result, BadRow) or bool(result.facts or result.warnings)
