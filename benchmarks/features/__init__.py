"""What `scaling.py` times. Each module here has a table `FEATURES`."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import samples
from samples import Row

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Job:
    """The same work through each interface that offers it."""

    in_python: Callable[[], object] | None = None
    command: Command = ()
    requests: Sequence[tuple[str, Row]] = ()  # routes with their bodies


@dataclass(frozen=True)
class Feature:
    job: Callable[[Path, Path, int], Job]  # from the data's folder, an empty one, and a size
    sizes: tuple[int, int] | None = None  # small and large
    unit: str = ""


def saved(path: Path, rows: Iterable[Row]) -> Path:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def fresh(path: Path, size: int) -> list[Row]:
    """Each size has rows of its own, so that none finds its parses cached."""
    return samples.rows(path, 2 * size)[-size:]


def gold(data: Path, size: int) -> list[Row]:
    return fresh(data / "pairs/test/sick.jsonl", size)


def corpus(data: Path, folder: Path, size: int) -> Path:
    rows = fresh(data / "applications/scifact_corpus.jsonl.gz", size)
    return saved(folder / "corpus.jsonl", rows)
