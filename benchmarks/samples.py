"""Seeded samples of the test data, for timing."""

import gzip
import json
import random
from pathlib import Path
from typing import Any

Pair = tuple[str, str]
Row = dict[str, Any]


def rows(path: Path, size: int) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        found = list(map(json.loads, lines))
    random.Random(0).shuffle(found)
    return found[:size]


def pair(row: Row) -> Pair:
    return row["text"], row["hypothesis"]


def pairs(path: Path, size: int) -> list[Pair]:
    return list(map(pair, rows(path, size)))
