"""Run a task over the rows of a file: here or in workers, from the start or resumed."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import tee
from pathlib import Path
from typing import Any

from entails.cli import resuming
from entails.cli.console import progress, stderr
from entails.cli.files import STANDARD_STREAM, engine_files, input_name, refuse_reading_twice
from entails.cli.rows import noting_errors, opened, refuse_bad_rows, until_fault
from entails.cli.tasks import Result, Row, Task
from entails.cli.unfinished import contents, going_on, keeps_work, refuse_bad_resume
from entails.cli.writing import FORMS_BY_SUFFIX, choose_form, refuse_bad_output
from entails.engines import Engine
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.output.partial import partial_file
from entails.parallel import SharedPath, Work, Workers
from entails.parallel.engine import ParallelEngine
from entails.recipe import Recipe, WorkerRecipe


@dataclass(frozen=True)
class Batch:
    """The options that every batch command has."""

    recipe: Recipe
    file: Path | None
    output: Path = STANDARD_STREAM
    jobs: int = 1
    resume: bool = False
    scheduler: str | None = None
    as_json: bool = False
    pretty: bool = False
    prints_results: bool = True  # and not only their scores

    @cached_property
    def engine(self) -> Engine:
        return self.recipe.load()

    def spread_engine(self) -> Engine:
        """For work that is not row by row: it is the judging that is spread."""
        self.engine.prepare()  # a fault of the engine must not be put down to a pair
        if self.jobs == 1 and self.scheduler is None:
            return self.engine
        recipe = self.recipe.for_workers(self.engine, self.jobs, self.scheduler)
        return ParallelEngine(self.engine, recipe.load, self.jobs, self.scheduler)

    @property
    def inputs(self) -> list[Path | None]:
        return [self.file, *engine_files(self.recipe)]

    def refuse_bad_usage(self, *other_inputs: Path | None) -> None:
        inputs = [*self.inputs, *other_inputs]
        refuse_bad_output(self.output, inputs)
        refuse_reading_twice(inputs)
        if self.resume and not self.file:
            raise InputError("--resume is for a file of rows, given with --input FILE.")
        refuse_bad_resume(self.output, self.resume)

    def form(self, forms: Mapping[str, str] = FORMS_BY_SUFFIX, by_row: bool = True) -> str:
        """Results that come `by_row` from a file are JSON Lines, unless asked otherwise."""
        from_file = by_row and self.file is not None
        return choose_form(
            self.output, as_json=self.as_json, pretty=self.pretty, from_file=from_file, forms=forms
        )

    def run(
        self,
        task: Task[Row, Result],
        read: Callable[[], Iterator[Row]],
        write: Callable[[Iterable[Result | BadRow]], None],
        done: str,
    ) -> None:
        errors: list[str] = []
        with self.results(task, read) as results:
            write(noting_errors(results, errors))
        refuse_bad_rows(errors, done)  # only now, so that the output is kept

    @contextmanager
    def results(
        self, task: Task[Row, Result], read: Callable[[], Iterator[Row]]
    ) -> Iterator[Iterable[Result | BadRow]]:
        """A result for each row. Write them inside the block: the saved work goes when it ends."""
        rows = opened(read(), self._file)
        settings = task.settings(self.engine)
        if not keeps_work(self.output):
            with self._working(task, rows, read) as results:
                yield results
            return
        settings = self.settings(task.command, task.files) | settings
        with partial_file(self.output, settings, self.resume) as saved:
            resuming.skip_finished(rows, saved)
            with going_on(saved, self.resume, "row"):
                rows, ahead = tee(rows)
                with self._working(task, ahead, read, saved.count) as results:
                    resuming.save(rows, results, saved)
                # Every row is read back, so that a resumed run cannot differ from a whole one.
                yield resuming.saved_results(saved, task.result_type)

    def settings(self, command: str, files: Sequence[Path]) -> dict[str, Any]:
        """What a run must share with the one that it resumes."""
        return {
            "the command": command,
            "the input": input_name(self._file),
            **contents([self._file, *files]),
            "the engine's signature": self.engine.signature,
            "--device": self.recipe.device,
        }

    @property
    def _file(self) -> Path:
        return self.file or STANDARD_STREAM

    @contextmanager
    def _working(
        self,
        task: Task[Row, Result],
        rows: Iterable[Row],
        read: Callable[[], Iterator[Row]],
        finished: int = 0,
    ) -> Iterator[Iterable[Result | BadRow]]:
        # Results that scroll past are progress enough, and a bar would be drawn over them.
        scrolls = self.prints_results and self.output == STANDARD_STREAM and sys.stdout.isatty()
        hidden = scrolls or not stderr().is_terminal
        can_count = not hidden and self._file.is_file()  # a pipe can be read only once
        total = sum(1 for _ in read()) - finished if can_count else None
        with ExitStack() as stack:
            work: Work[Row, Result | BadRow]
            if self.jobs == 1 and self.scheduler is None:
                work = _started(task, self.engine)
            else:
                workers = stack.enter_context(closing(self._workers(task)))
                work = partial(workers.map, chunk_size=task.chunk_size)
            results = until_fault(work, rows)
            yield stack.enter_context(progress(results, task.activity, total, hidden))

    def _workers(self, task: Task[Row, Result]) -> Workers[Row, Result | BadRow]:
        recipe = self.recipe.for_workers(self.engine, self.jobs, self.scheduler)
        files = []
        if self.scheduler is not None:
            task, files = task.with_full_paths(), [SharedPath.of(file) for file in task.files]
        return Workers(partial(_start_worker, task, recipe, files), self.jobs, self.scheduler)


def _started(task: Task[Row, Result], engine: Engine) -> Work[Row, Result | BadRow]:
    engine.prepare()  # a fault of the engine must not be put down to a row
    return task.start(engine)


def _start_worker(
    task: Task[Row, Result], recipe: WorkerRecipe, files: Sequence[SharedPath]
) -> Work[Row, Result | BadRow]:
    for file in files:
        file.require()
    return _started(task, recipe.load())
