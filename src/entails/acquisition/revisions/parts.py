"""The input as parts that can be read apart from one another, each a stream of small batches."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from pathlib import Path
from typing import Literal

from entails.acquisition.revisions.exports import MAX_REVISION, Revision, is_export, read_export
from entails.acquisition.revisions.history import Edit, lasting_edits
from entails.acquisition.revisions.tally import Tally
from entails.errors import InputError
from entails.formats.records.fields import ID_NAMES, Schema
from entails.formats.records.reading import read_records

BATCH_SIZE = 200_000  # characters: a second or two of work
_SAMPLE = 200  # revisions, to tell a history from a dump of one date
_ROWS = Schema(
    {
        "id": ID_NAMES,
        "old": ("old", "old_text", "before", "original"),
        "new": ("new", "new_text", "after", "revised"),
    },
    required=("old", "new"),
)


@dataclass(frozen=True)
class Batch:
    edits: tuple[Edit, ...]
    tally: Tally  # of reading them


@dataclass(frozen=True)
class Part:
    kind: Literal["rows", "history", "snapshots"]
    paths: tuple[Path, ...]

    def batches(self) -> Iterator[Batch]:
        tally = Tally()
        edits, size = [], 0
        for edit in self._edits(tally):
            edits.append(edit)
            size += sum(map(len, edit.old + edit.new))
            if size >= BATCH_SIZE:
                yield Batch(tuple(edits), tally.take())
                edits, size = [], 0
        yield Batch(tuple(edits), tally.take())

    def _edits(self, tally: Tally) -> Iterator[Edit]:
        if self.kind == "rows":
            try:
                yield from _rows(self.paths[0], tally)
            except InputError as fault:
                tally.errors.append(f"{fault} The rows before that point were mined.")
            return
        is_history = self.kind == "history"
        revisions = read_export(self.paths[0], tally) if is_history else _by_page(self.paths, tally)
        for _, history in groupby(revisions, lambda each: (each.page, is_history and each.title)):
            yield from lasting_edits(history, tally)


def parts(paths: Sequence[Path]) -> list[Part]:
    """A file each, but dumps with one revision a page are read together, and come last."""
    kinds = {path: _kind(path) for path in paths}
    exports = [path for path in kinds if kinds[path] == "history" and path.is_file()]
    snapshots = tuple(filter(_is_snapshot, exports)) if len(exports) > 1 else ()
    alone = [Part(kind, (path,)) for path, kind in kinds.items() if path not in snapshots]
    return [*alone, Part("snapshots", snapshots)] if snapshots else alone


def _kind(path: Path) -> Literal["rows", "history"]:
    if is_export(path):
        return "history"
    next(read_records(path, _ROWS))  # the wrong file is refused now, and not after hours
    return "rows"


def _is_snapshot(path: Path) -> bool:
    pages = (each.page for each in islice(read_export(path, Tally()), _SAMPLE))
    return all(one != other for one, other in pairwise(pages))


def _by_page(paths: Sequence[Path], tally: Tally) -> Iterator[Revision]:
    """The dumps as one history, whatever their order. They are sorted in a temporary file."""
    with closing(sqlite3.connect("")) as store:
        store.execute("CREATE TABLE versions (page, title, id, time, file, text)")
        for file, path in enumerate(paths):
            store.executemany(
                "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?)",
                (
                    (r.page, r.title, r.id, r.time, file, zlib.compress(r.text.encode(), 1))
                    for r in read_export(path, tally)
                ),
            )
        store.execute("CREATE INDEX by_page ON versions (page, time, id, file)")
        if len(paths) == 2:
            files = store.execute("SELECT min(file), max(file) FROM versions GROUP BY page")
            _count_pages(files, tally)
        for page, title, id, time, text in store.execute(
            "SELECT page, title, id, time, text FROM versions ORDER BY page, time, id, file"
        ):
            yield Revision(page, title, id, time, zlib.decompress(text).decode())


def _count_pages(files: Iterable[tuple[int, int]], tally: Tally) -> None:
    for lowest, highest in files:
        for file in {lowest, highest}:
            name = "second" if file else "first"
            tally.count(f"pages.in_{name}_dump")
            tally.count(f"pages.only_in_{name}_dump", int(lowest == highest))


def _rows(path: Path, tally: Tally) -> Iterator[Edit]:
    for number, record in enumerate(read_records(path, _ROWS), 1):
        tally.count("rows.read")
        old, new = record.values.get("old"), record.values.get("new")
        if record.error or not (isinstance(old, str) and isinstance(new, str)):
            tally.count("rows.bad")
            tally.errors.append(f"{record.place}: {record.error or 'old and new must be text'}.")
        elif max(len(old), len(new)) > MAX_REVISION:
            tally.count("rows.oversized")
            tally.warnings.append(f"{record.place}: skipped, as over {MAX_REVISION // 2**20} MB.")
        else:
            source = {"file": path.name, "row": record.string("id") or str(number)}
            yield Edit(source, (old,), (new,), is_wikitext=False)
