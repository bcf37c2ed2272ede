"""Work through the rows of a file, keeping the bad ones in their places."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

from entails.cli.files import input_name
from entails.errors import InputError
from entails.formats import BadRow
from entails.render import counted

T = TypeVar("T")
R = TypeVar("R")


def until_fault(work: Callable[[Iterable[T]], Iterable[R]], rows: Iterable[T]) -> Iterator[R]:
    """If the file turns out damaged, finish the rows that were read ahead, and then say so."""
    faults: list[InputError] = []

    def readable() -> Iterator[T]:
        try:
            yield from rows
        except InputError as fault:
            faults.append(fault)

    yield from work(readable())
    if faults:
        raise faults[0]


def opened(rows: Iterator[T], file: Path) -> Iterator[T]:
    """Read the first row now, so that a bad file is reported before anything is downloaded."""
    first = next(rows, None)
    if first is None:
        raise InputError(f"There are no rows in {input_name(file)}.")
    return chain([first], rows)


def noting_errors(results: Iterable[T], errors: list[str]) -> Iterator[T]:
    for result in results:
        if isinstance(result, BadRow):
            errors.append(result.error)
        yield result


def refuse_bad_rows(errors: Sequence[str], done: str) -> None:
    if errors:
        rows = counted(len(errors), "row")
        raise InputError(f"{rows} could not be {done}. The first: {errors[0]}")
