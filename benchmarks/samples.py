"""Seeded samples of the test data, for timing."""

import gzip
import json
import random
from pathlib import Path
from typing import Any

Pair = tuple[str, str]


def rows(path: Path, size: int) -> list[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        found = list(map(json.loads, lines))
    random.Random(0).shuffle(found)
    return found[:size]


def pairs(path: Path, size: int) -> list[Pair]:
    return [(row["text"], row["hypothesis"]) for row in rows(path, size)]
