"""Run `entails extract` over the documents of files, folders and indexes."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import nullcontext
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
from entails.cli.rows import noting_errors, refuse_bad_rows
from entails.cli.tasks import Task
from entails.cli.writing import choose_form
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

    def run(
        self, batch: Batch, paths: list[Path], keys: Collection[str], as_json: bool, pretty: bool
    ) -> None:
        """A row for each document that has something to report; for a person, one table."""
        form = choose_form(batch.output, as_json=as_json, pretty=pretty, from_file=False)
        read = partial(documents, paths, keys)
        is_empty = all(map(is_index, paths)) and next(read(), None) is None
        errors: list[str] = []
        with nullcontext(()) if is_empty else batch.results(self, read) as results:
            shown: Iterable[Extraction | BadRow] = filter(_tells, noting_errors(results, errors))
            if form in ("pretty", "html"):
                shown = [merged(shown, batch.engine.signature)]
            write_results(shown, Extraction, batch, form)
        refuse_bad_rows(errors, "read")  # only now, so that the output is kept


def _tells(result: Extraction | BadRow) -> bool:
    return isinstance(result, BadRow) or bool(result.facts or result.warnings)
