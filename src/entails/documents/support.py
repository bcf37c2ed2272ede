"""How likely a claim is to be supported, from the engine's verdict and the words of the evidence.

The model alone is too strict about a long claim that rewords its source, and too lax about one that
adds a name or a figure to it. `scripts/fit_support.py` fits the weights.
"""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from entails.documents.retrieval import Retrieval
from entails.documents.sources import Line
from entails.proof import Judgement

WEIGHTS = Path(__file__).parent / "support.json"


def signals(judgement: Judgement, found: Retrieval, lines: Sequence[Line]) -> dict[str, float]:
    new = found.unattested(lines)
    return {
        "bias": 1.0,
        "entailment": log_odds(judgement.probabilities["entailment"]),
        "contradiction": judgement.probabilities["contradiction"],
        "share_of_new_words": len(new) / len(found.terms),
        "new_figure": float(any(term.is_figure for term in new)),
        "new_names": min(sum(term.is_name for term in new), 2),
    }


def log_odds(probability: float) -> float:
    return math.log((probability + 1e-4) / (1 - probability + 1e-4))


def support(found: Mapping[str, float]) -> float:
    total = math.fsum(weight * found[name] for name, weight in _weights().items())
    return 1 / (1 + math.exp(-total))


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
