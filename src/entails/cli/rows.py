"""Work through the rows of a file, keeping the bad ones in their places."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeVar

from entails.cli.console import progress, stderr
from entails.cli.files import input_name
from entails.errors import InputError
from entails.formats import BadRow, Pair
from entails.proof import Judgement
from entails.render import counted

if TYPE_CHECKING:
    from entails.engines import Engine

T = TypeVar("T")


def judge_rows(
    engine: "Engine", rows: Iterable[Pair | BadRow], file_name: str
) -> Iterator[Judgement | BadRow]:
    # The engine reads ahead; tee keeps the rows that it has seen until their results come.
    rows, ahead = tee(rows)
    pairs = ((row.text, row.hypothesis) for row in ahead if isinstance(row, Pair))
    results = iter(engine.judge_all(pairs, on_error="yield"))
    for number, row in enumerate(rows, start=1):
        if isinstance(row, BadRow):
            yield row
        elif isinstance(result := next(results), InputError):
            yield BadRow(row.id, f"{file_name}, row {number}: {result}")
        else:
            yield replace(result, id=row.id)


def opened(rows: Iterator[T], file: Path) -> Iterator[T]:
    """Read the first row now, so that a bad file is reported before anything is downloaded."""
    first = next(rows, None)
    if first is None:
        raise InputError(f"There are no rows in {input_name(file)}.")
    return chain([first], rows)


def row_progress(
    results: Iterable[T],
    activity: str,
    file: Path,
    read: Callable[[], Iterable[object]],
    stream: TextIO | None = None,
) -> AbstractContextManager[Iterable[T]]:
    """`read` gives the file's rows once more, to count them. The results go to `stream`."""
    # Results that scroll past are progress enough, and a bar would be drawn over them.
    hidden = (sys.stdout.isatty() and stream is sys.stdout) or not stderr().is_terminal
    can_count = not hidden and file.is_file()  # a pipe can be read only once
    return progress(results, activity, sum(1 for _ in read()) if can_count else None, hidden)


def noting_errors(results: Iterable[T], errors: list[str]) -> Iterator[T]:
    for result in results:
        if isinstance(result, BadRow):
            errors.append(result.error)
        yield result


def refuse_bad_rows(errors: Sequence[str], done: str) -> None:
    if errors:
        rows = counted(len(errors), "row")
        raise InputError(f"{rows} could not be {done}. The first: {errors[0]}")
