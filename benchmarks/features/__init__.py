"""What `scaling.py` times. Each module here has a table `FEATURES`."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import samples

Command = list[str | Path]


@dataclass(frozen=True)
class Job:
    in_python: Callable[[], object]
    command: Command


@dataclass(frozen=True)
class Feature:
    unit: str
    sizes: tuple[int, int]  # small and large
    job: Callable[[Path, Path, int], Job]


def saved(path: Path, rows: Iterable[dict[str, Any]]) -> Path:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def corpus(data: Path, folder: Path, size: int) -> Path:
    rows = samples.rows(data / "applications/scifact_corpus.jsonl.gz", size)
    return saved(folder / "corpus.jsonl", rows)
