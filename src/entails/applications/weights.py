"""The fitted weights of `grade` and `compare`. `scripts/fit_scoring.py` makes them."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights.json"


def weighed(name: str, signals: Mapping[str, float]) -> float:
    given = {**signals, "bias": 1.0}
    return math.fsum(weight * given[signal] for signal, weight in _weights()[name].items())


@cache
def _weights() -> dict[str, dict[str, float]]:
    stored: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))["weights"]
    return stored
