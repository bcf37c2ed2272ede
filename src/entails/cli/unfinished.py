"""Keep the work of a long run beside its output, and tell the user how to go on with it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from entails.cli.console import stderr
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.formats.output.partial import PartialFile, partial_file
from entails.formats.output.writing import is_replaceable
from entails.render import counted, printable
from entails.resources.checksums import sha256


def keeps_work(output: Path) -> bool:
    return output != STANDARD_STREAM and is_replaceable(output)


def refuse_bad_resume(output: Path, resume: bool) -> None:
    if resume and not keeps_work(output):
        raise InputError("--resume needs -o FILE: the finished work is kept beside that file.")


def contents(files: Iterable[Path | None]) -> dict[str, Any]:
    """Settings that change when one of the files does."""
    return {
        f"the content of {file}": {"sha256": sha256(file)}
        for file in files
        if file and file.is_file()
    }


@contextmanager
def saved_work(
    output: Path, settings: Mapping[str, Any], resume: bool, unit: str
) -> Iterator[PartialFile | None]:
    """Write the output inside the block: the saved work goes when it ends."""
    if not keeps_work(output):
        yield None
        return
    with partial_file(output, settings, resume) as saved, going_on(saved, resume, unit):
        yield saved


@contextmanager
def going_on(saved: PartialFile, resume: bool, unit: str) -> Iterator[None]:
    if saved.count:
        where = printable(str(saved.path))
        stderr().print(f"Resuming after the {counted(saved.count, unit)} in {where}.")
    elif resume:
        stderr().print("There is nothing to resume. Starting from the beginning.")
    try:
        yield
    except BaseException as error:
        if saved.count:
            error.add_note(
                f"{saved.path} holds the work so far ({counted(saved.count, unit)}). "
                "To go on, run the same command with --resume."
            )
        raise
