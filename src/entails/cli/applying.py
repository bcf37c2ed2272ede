"""Run an application on one row from the command line, or on the rows of a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from entails.applications.result import Result
from entails.cli.batch import Batch
from entails.cli.console import Output
from entails.cli.tasks import Task
from entails.cli.writing import open_output, write_table
from entails.engines import Engine
from entails.engines.engine import attempted
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.output.tables import Table
from entails.formats.records.fields import Record, Schema
from entails.formats.records.reading import read_records
from entails.parallel import Work
from entails.render import ErrorRow
from entails.render.sheets import Sheet, sheet_view, sheets_page

Values = Mapping[str, Any]
Numbered = tuple[int, Record]


@dataclass(frozen=True)
class Application(Task[Numbered, Result]):
    """`apply(engine, rows, **options)` gives a result for each row, or raises an `InputError`."""

    name: str
    kind: type[Result]
    schema: Schema
    apply: Callable[..., Sequence[Result]]  # a module's own function, so that it can go to workers
    options: Mapping[str, Any] = field(default_factory=dict)  # in JSON's types

    command, activity, chunk_size = "application", "Working", 16

    @property
    def result_type(self) -> type[Result]:
        return self.kind

    def settings(self, engine: Engine) -> dict[str, Any]:
        return {"the command": self.name, **{f"--{name}": v for name, v in self.options.items()}}

    def start(self, engine: Engine) -> Work[Numbered, Result | BadRow]:
        return partial(self._work, engine)

    def run(self, batch: Batch, row: Values) -> None:
        """`row` is what the arguments gave, if there is no file."""
        batch.refuse_bad_usage()
        write = partial(write_results, kind=self.kind, batch=batch, form=batch.form())
        if file := batch.file:
            batch.run(self, lambda: enumerate(read_records(file, self.schema), 1), write, "used")
        else:
            write(self.apply(batch.engine, [row], **self.options))

    def _work(self, engine: Engine, rows: Iterable[Numbered]) -> Iterator[Result | BadRow]:
        remaining = iter(rows)
        while chunk := list(islice(remaining, self.chunk_size)):
            results = attempted(partial(self._apply, engine), chunk)
            for (number, record), result in zip(chunk, results, strict=True):
                name = record.string("id") or str(number)
                if isinstance(result, InputError):
                    yield BadRow(name, f"{record.place}: {result}")
                else:
                    yield replace(result, id=name)

    def _apply(self, engine: Engine, rows: Sequence[Numbered]) -> Sequence[Result]:
        return self.apply(engine, [self._values(record) for _, record in rows], **self.options)

    def _values(self, record: Record) -> Values:
        if record.error:
            raise InputError(f"{record.error}.")
        return record.values


def write_results(
    results: Iterable[Result | BadRow], kind: type[Result], batch: Batch, form: str
) -> None:
    output: Path = batch.output
    if form not in ("html", "pretty"):
        table = Table(("id", *kind.columns, "signature", "error"), partial(_cells, kind))
        write_table((result.to_dict() for result in results), output, form, table)
        return
    sheets = (ErrorRow(e.id, e.error) if isinstance(e, BadRow) else _sheet(e) for e in results)
    with open_output(output) as stream:
        if form == "html":
            stream.write(sheets_page(sheets, kind.__name__, batch.engine.signature))
            return
        for position, sheet in enumerate(sheets):
            Output(stream).print(*[""] * bool(position), sheet_view(sheet))


def _sheet(result: Result) -> Sheet:
    sheet = result.sheet()
    return replace(sheet, headline=f"Row {result.id}: {sheet.headline}") if result.id else sheet


def _cells(kind: type[Result], saved: Values) -> Iterator[Values]:
    shared = {name: saved.get(name) for name in ("id", "signature", "error")}
    rows = [] if "error" in saved else list(kind.cells(saved))
    return ({**row, **shared} for row in rows or [{}])
