"""Results go to standard output; messages and progress go to standard error."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TextIO, TypeVar

from rich.console import Console
from rich.text import Text

from entails.proof import FORMAT

T = TypeVar("T")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with 1, which here means that a gate failed


class Output(_Console):
    """A console for results: standard output, or a file."""

    def __init__(self, file: TextIO | None = None) -> None:
        super().__init__(file=file, markup=False, emoji=False, highlight=False)
        if not self.is_terminal:
            self.width = 100


def stderr() -> Console:
    return _Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_json(summary: Mapping[str, Any]) -> None:
    print(json.dumps({"format": FORMAT, **summary}), flush=True)


def complain(message: str) -> None:
    from entails.render import printable

    stderr().print(Text.assemble(("entails: ", "bold red"), printable(message)))


@contextmanager
def progress(
    items: Iterable[T], activity: str, total: int | None = None, hidden: bool = False
) -> Iterator[Iterable[T]]:
    """The items, counted by a bar as they are taken. There is a bar only on a terminal."""
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    console = stderr()
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=hidden or not console.is_terminal,
    ) as bar:
        yield bar.track(items, total=total, description=activity)
