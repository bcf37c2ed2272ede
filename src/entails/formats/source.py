"""Opening an input file: standard input, compression, encoding and size limits."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from entails.errors import InputError

HEAD_SIZE = 2**20  # the encoding is taken from this many bytes, so that the rest can stream
MAX_SIZE = 2**28  # of anything held in memory at once: a line, a cell, a JSON or XML document

# Left to choose among all code pages, a detector misreads the few accents of English text.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NON_ASCII = bytes(range(128, 256))


@dataclass(frozen=True, slots=True)
class Source:
    name: str  # as messages give it
    stream: io.BufferedReader

    def head(self) -> bytes:
        with self._reading():
            return self.stream.peek()

    def content(self) -> bytes:
        with self._reading():
            content = self.stream.read(MAX_SIZE + 1)
        self.check_size(len(content))
        return content

    def lines(self, declared: str | None = None) -> Iterator[str]:
        """The decoded lines. Every kind of line end becomes "\\n".

        `declared` is the encoding that the file's own markup names.
        """
        import chardet

        encoding = chardet.detect(
            self.head().rstrip(_NON_ASCII),  # the head may end in the middle of a character
            max_bytes=HEAD_SIZE,
            include_encodings=(*ENCODINGS, declared) if declared else ENCODINGS,
            prefer_superset=bool(declared),  # as browsers read Latin-1
        )["encoding"]
        if encoding is None:
            raise InputError(
                f"{self.name} is not a text file or an xlsx workbook: it has control characters "
                "or an unknown encoding. Save it as plain UTF-8."
            )
        # An ASCII head says nothing of the accents further on.
        text = io.TextIOWrapper(self.stream, "utf-8" if encoding == "ascii" else encoding)
        with self._reading(), text:
            while line := text.readline(MAX_SIZE + 1):
                self.check_size(len(line))
                # Files joined with `cat` have a byte-order mark at each seam.
                yield line.removeprefix("\ufeff")

    def join(self, lines: Iterator[str]) -> str:
        """One string, for the formats that cannot be read line by line."""
        document = io.StringIO()
        for line in lines:
            document.write(line)
            self.check_size(document.tell())
        return document.getvalue()

    def check_size(self, size: int) -> None:
        if size > MAX_SIZE:
            raise InputError(
                f"{self.name} needs more than {MAX_SIZE // 2**20} MB to be read at once. "
                "Split it, or save it as JSON Lines or CSV, one pair or document a line."
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except UnicodeDecodeError as error:
            context = error.object[max(error.start - 30, 0) : error.end + 30]
            raise InputError(
                f"{self.name} is not valid {error.encoding} at {context!r}. Save it as UTF-8."
            ) from error
        except Exception as error:  # each decompressor has error types of its own
            raise InputError(f"{self.name} is damaged or cut short: {error}") from error


@contextmanager
def open_source(path: str | Path) -> Iterator[Source]:
    from xopen import xopen

    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        file = open(sys.stdin.fileno() if piped else path, "rb", HEAD_SIZE, closefd=not piped)  # noqa: SIM115
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror or error}.") from error
    with file, xopen(file, "rb", threads=0) as unpacked:
        # A second buffer around a plain pipe would wait for a whole head before the first row.
        if unpacked is file:
            yield Source(name, cast(io.BufferedReader, file))
        else:
            yield Source(name, io.BufferedReader(cast(io.RawIOBase, unpacked), HEAD_SIZE))
