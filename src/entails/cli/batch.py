"""Run a task over the rows of a file: here or in workers, from the start or resumed."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import tee
from pathlib import Path
from typing import Any

from entails.cli import resuming
from entails.cli.console import progress, stderr
from entails.cli.files import STANDARD_STREAM, input_name
from entails.cli.rows import opened, until_fault
from entails.cli.tasks import Result, Row, Task
from entails.cli.writing import refuse_overwriting
from entails.engines import Engine
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.output.partial import PartialFile, partial_file
from entails.formats.output.writing import is_replaceable
from entails.parallel import SharedPath, Work, Workers
from entails.recipe import Recipe, WorkerRecipe
from entails.render import counted, printable
from entails.resources.checksums import sha256


@dataclass(frozen=True)
class Batch:
    """The options that every batch command has."""

    recipe: Recipe
    file: Path | None
    output: Path = STANDARD_STREAM
    jobs: int = 1
    resume: bool = False
    scheduler: str | None = None
    prints_results: bool = True  # and not only their scores

    @cached_property
    def engine(self) -> Engine:
        return self.recipe.load()

    def refuse_bad_usage(self, *other_inputs: Path | None) -> None:
        inputs = [self.file, *map(Path, self.recipe.rules), *other_inputs]
        refuse_overwriting(self.output, inputs)
        if self.resume and not self.file:
            raise InputError("--resume is for a file of rows, given with --input FILE.")
        if self.resume and not self._keeps_work:
            raise InputError("--resume needs -o FILE: the finished rows are kept beside that file.")

    @contextmanager
    def results(
        self, task: Task[Row, Result], read: Callable[[], Iterator[Row]]
    ) -> Iterator[Iterable[Result | BadRow]]:
        """A result for each row. Write them inside the block: the saved work goes when it ends."""
        rows = opened(read(), self._file)
        settings = task.settings(self.engine)
        if not self._keeps_work:
            with self._working(task, rows, read) as results:
                yield results
            return
        with partial_file(self.output, self._settings(task) | settings, self.resume) as saved:
            resuming.skip_finished(rows, saved)
            if self.resume:
                stderr().print(_resuming_from(saved))
            with _saying_how_to_go_on(saved):
                rows, ahead = tee(rows)
                with self._working(task, ahead, read, saved.count) as results:
                    resuming.save(rows, results, saved)
                # Every row is read back, so that a resumed run cannot differ from a whole one.
                yield resuming.saved_results(saved, task.result_type)

    @property
    def _file(self) -> Path:
        return self.file or STANDARD_STREAM

    @property
    def _keeps_work(self) -> bool:
        return self.output != STANDARD_STREAM and is_replaceable(self.output)

    def _settings(self, task: Task[Row, Result]) -> dict[str, Any]:
        files = [file for file in (self._file, *task.files) if file.is_file()]
        return {
            "the command": task.command,
            "the input": input_name(self._file),
            **{f"the content of {file}": {"sha256": sha256(file)} for file in files},
            "the engine's signature": self.engine.signature,
            "--device": self.recipe.device,
        }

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


def _resuming_from(saved: PartialFile) -> str:
    if not saved.count:
        return "There is nothing to resume. Starting at the first row."
    return f"Resuming after the {counted(saved.count, 'row')} in {printable(str(saved.path))}."


@contextmanager
def _saying_how_to_go_on(saved: PartialFile) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if saved.count:
            error.add_note(
                f"{saved.path} holds the work so far ({counted(saved.count, 'row')}). "
                "To go on, run the same command with --resume."
            )
        raise
