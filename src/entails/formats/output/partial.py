"""The finished rows of an unfinished run, kept beside its output so that it can be resumed.

The file is JSON Lines: the settings of the run, and then an entry for each row.
"""

import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from entails.errors import InputError
from entails.formats.output.faults import opening, writing

_KEY = "unfinished run of entails"
_START = f'{{"{_KEY}": '.encode()


def partial_path(output: Path) -> Path:
    target = output.resolve() if output.is_symlink() else output
    return target.with_name(f"{target.name}.partial")


class PartialFile:
    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self.path, self._file = path, file
        self.count = 0

    def append(self, entry: Mapping[str, Any]) -> None:
        self._write(entry)
        self.count += 1

    def entries(self) -> Iterator[dict[str, Any]]:
        with self.path.open("rb") as file:
            file.readline()
            for number, line in enumerate(file, 2):
                yield self._parsed(line, number)

    def refusal(self, cause: str) -> InputError:
        return InputError(
            f"Cannot resume from {self.path}: {cause}. "
            "Run the command as it was, or delete that file to start again."
        )

    def start(self, settings: Mapping[str, Any]) -> None:
        self._file.truncate(0)
        self._write({_KEY: settings})

    def take_up(self, settings: Mapping[str, Any], resume: bool) -> None:
        """Accept the rows of an earlier run, if there are any, or say why not."""
        with self.path.open("rb") as file:
            first = file.readline()
            whole = [len(line) for line in file if line.endswith(b"\n")]  # the last may be torn
        if not _START.startswith(first[: len(_START)]):
            raise InputError(
                f"{self.path} is in the way, and was not made by entails. "
                "Move it, or choose another name for the output."
            )
        if not whole:
            return
        if not resume:
            raise InputError(
                f"{self.path} holds the work of an unfinished run. "
                "Add --resume to go on with it, or delete that file to start again."
            )
        if changes := _changes(self._parsed(first, 1)[_KEY], settings):
            raise self.refusal("; ".join(changes))
        self._file.truncate(len(first) + sum(whole))
        self.count = len(whole)

    def _write(self, entry: Mapping[str, Any]) -> None:
        line = json.dumps(entry).encode() + b"\n"
        with writing(self.path):
            while line:  # a disk that is nearly full takes a part, and then fails
                line = line[self._file.write(line) :]

    def _parsed(self, line: bytes, number: int) -> dict[str, Any]:
        with suppress(ValueError):
            if isinstance(entry := json.loads(line), dict):
                return entry
        raise InputError(
            f"Cannot resume from {self.path}: line {number} is damaged. "
            "Delete that line and all after it, and resume again."
        )


@contextmanager
def partial_file(output: Path, settings: Mapping[str, Any], resume: bool) -> Iterator[PartialFile]:
    """It is removed when the block ends well, and kept otherwise, unless it has no rows."""
    path = partial_path(output)
    with opening(output):
        file = path.open("ab", buffering=0)  # a row must be saved before the next is awaited
    with file:
        _lock(file, output)
        partial = PartialFile(path, file)
        partial.take_up(settings, resume)
        try:
            if not partial.count:
                partial.start(settings)
            if output.exists():
                with suppress(OSError):  # some file systems have no modes
                    shutil.copymode(output, path)  # the output may be private
            yield partial
        except BaseException:
            if not partial.count:
                _remove(path, file)
            raise
        _remove(path, file)


def _changes(before: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    """A setting that is a mapping holds checksums, which are not worth showing."""
    return [
        f"{name} has changed"
        if isinstance(value, Mapping)
        else f"{name} was {before.get(name) or 'not given'}, and is now {value or 'not given'}"
        for name, value in now.items()
        if before.get(name) != value
    ]


def _lock(file: IO[bytes], output: Path) -> None:
    """The lock ends with the process, however that ends."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"Another run is writing {output}. Wait for it, or choose another name."
            ) from None
        except OSError:
            pass  # some network file systems have no locks


def _remove(path: Path, file: IO[bytes]) -> None:
    if sys.platform == "win32":
        file.close()  # Windows cannot remove an open file; elsewhere the lock is kept to the end
    path.unlink(missing_ok=True)
