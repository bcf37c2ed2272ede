"""The revisions in a MediaWiki export.

The stream is cut at its tags, and mwxml reads one piece at a time. Given the whole file, it would
stop at the first broken revision, load one of any size, and keep an element for each.
"""

import io
import lzma
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import mwxml
from mwxml.element_iterator import ElementIterator

from entails.acquisition.revisions.tally import Tally
from entails.errors import InputError
from entails.formats.source import Source, open_source

MAX_REVISION = 4 * 2**20  # bytes of XML; Wikipedia allows half as many of text
_BLOCK, _LONGEST_TAG = 2**18, 2000
_TAG = re.compile(rb"<(/?)((?:\w{1,20}:)?(mediawiki|page|revision))(?:\s[^<>]*)?>")
_ROOT = re.compile(rb"[^<{\w]*(?:<[?!][^>]*>\s*)*<(?:\w+:)?mediawiki\b")
_LZMA = b"\x5d\x00\x00"  # the format before xz, which xopen does not know


@dataclass(frozen=True, slots=True)
class Revision:
    page: str  # its id, which a change of title leaves alone
    title: str
    id: int | None
    time: str
    text: str


def is_export(path: Path) -> bool:
    """A pipe can be read only once, so it is taken for one."""
    if str(path) == "-" or path.is_fifo():
        return True
    with _opened(path) as source:
        return bool(_ROOT.match(_start(source).replace(b"\0", b"")))


def read_export(path: Path, tally: Tally) -> Iterator[Revision]:
    """The revisions of the articles, in the file's order."""
    with _opened(path) as source:
        export = _Export(source.name, tally)
        try:
            for content, tag in _pieces(_blocks(source)):
                if revision := export.read(content, tag):
                    yield revision
            cause = "" if export.last == "/mediawiki" else "it has no </mediawiki>"
        except _Damage as damage:
            cause = str(damage)
    if not export.root:
        raise InputError(f"{source.name} is not a MediaWiki export. Rows must be in a file.")
    if cause:
        tally.errors.append(
            f"{source.name} is cut short or damaged ({cause}). "
            f"The {export.seen:,} revisions before that point were mined."
        )


class _Damage(Exception):
    """Nothing more can be read."""


class _Export:
    def __init__(self, name: str, tally: Tally) -> None:
        self.name, self.tally = name, tally
        self.root: re.Match[bytes] | None = None
        self.last, self.seen = "", 0
        self.namespaces: dict[str, Any] = {}
        self.page: Any = None

    def read(self, content: bytes | None, tag: re.Match[bytes]) -> Revision | None:
        """Take in a tag, and what stands between it and the one before."""
        before, self.last = self.last, (tag[1] + tag[3]).decode()
        if self.last == "mediawiki":
            self.root = tag
        elif before == "mediawiki":
            self._read_site(content)
        elif before == "page":
            self._read_page(content)
        elif before == "revision" or self.last == "/revision":
            self.seen += 1
            if self.page is not None:
                return self._revision(content)
        return None

    def _read_site(self, content: bytes | None) -> None:
        try:
            site = mwxml.SiteInfo.from_element(next(iter(self._element(content))))
            self.namespaces = {each.name: each for each in site.namespaces}
        except Exception:  # only old exports need it, to tell a talk page by its title
            self.namespaces = {}

    def _read_page(self, content: bytes | None) -> None:
        try:
            page = mwxml.Page.from_element(self._element(content), self.namespaces)
        except Exception as error:  # mwxml passes on whatever its conversions raise
            self.page = None
            self._skip("pages.broken", f"the page after revision number {self.seen:,}", error)
            return
        self.page = None if page.namespace else page
        self.tally.count("pages.not_articles", int(self.page is None))

    def _revision(self, content: bytes | None) -> Revision | None:
        self.tally.count("revisions.read")
        place = f"revision number {self.seen:,} (of {self.page.title})"
        if content is None:
            self._skip("revisions.oversized", place, f"it is over {MAX_REVISION // 2**20} MB")
            return None
        try:
            found = mwxml.Revision.from_element(self._element(content))
        except Exception as error:
            self._skip("revisions.broken", place, error)
            return None
        if not found.text:
            self.tally.count("revisions.without_text")
            return None
        title = self.page.title
        return Revision(
            str(self.page.id or title), title, found.id, f"{found.timestamp}", found.text
        )

    def _element(self, content: bytes | None) -> Any:
        if content is None or not self.root:
            raise ValueError("it is too large")
        # The file's own root declares its XML namespaces.
        document = b"%b%b</%b>" % (self.root[0], content, self.root[2])
        return ElementIterator.from_file(io.BytesIO(document))

    def _skip(self, count: str, place: str, cause: object) -> None:
        self.tally.count(count)
        self.tally.warnings.append(f"{self.name}: skipped {place}: {cause}.")


def _pieces(blocks: Iterable[bytes]) -> Iterator[tuple[bytes | None, re.Match[bytes]]]:
    """Each tag with the bytes before it, or None if they are too many."""
    held, rest, is_oversized = bytearray(), b"", False
    for block in blocks:
        data, at = rest + block, 0
        for tag in _TAG.finditer(data):
            held += data[at : tag.start()]
            yield None if is_oversized or len(held) > MAX_REVISION else bytes(held), tag
            held, at, is_oversized = bytearray(), tag.end(), False
        cut = max(at, len(data) - _LONGEST_TAG)  # the block may end inside a tag
        held += data[at:cut]
        rest = data[cut:]
        if len(held) > MAX_REVISION:
            held, is_oversized = bytearray(), True


def _blocks(source: Source) -> Iterator[bytes]:
    is_utf16 = b"\0" in _start(source)[:4]
    try:
        if is_utf16:
            yield from (line.encode() for line in source.lines())
        else:
            while block := _unbuffered(source).read1(_BLOCK):
                yield block
    except Exception as error:  # each decompressor has error types of its own
        raise _Damage(str(error).rstrip(".")) from error


def _start(source: Source) -> bytes:
    try:
        return _unbuffered(source).peek(_LONGEST_TAG)
    except Exception as error:
        raise InputError(f"{source.name} is damaged or cut short: {error}") from error


def _unbuffered(source: Source) -> io.BufferedReader:
    """The decompressor itself: the buffer around it drops its content if the file ends early."""
    inner = source.stream.raw
    return cast(io.BufferedReader, inner) if hasattr(inner, "read1") else source.stream


@contextmanager
def _opened(path: Path) -> Iterator[Source]:
    with open_source(path) as source:
        if _start(source).startswith(_LZMA):
            with lzma.open(source.stream) as unpacked:
                yield Source(source.name, io.BufferedReader(cast(io.RawIOBase, unpacked)))
        else:
            yield source
