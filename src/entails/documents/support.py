"""How likely a claim is to be supported, from the engine's verdict and the words of the evidence.

The model alone is too strict about a long claim that rewords its source, and too lax about one that
adds a name or a figure to it. `scripts/fit_support.py` fits the weights.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from entails.analysis.discourse import WORD
from entails.documents.retrieval import Retrieval
from entails.documents.sources import Line
from entails.odds import log_odds, logistic
from entails.proof import Basis, Judgement, Label

WEIGHTS = Path(__file__).parent / "support.json"
THRESHOLD = 0.5
_POSSIBLE = 0.1
_ALL = frozenset(("all", "every", "always", "any", "each"))
_BECAUSE = frozenset(("because", "due", "caused", "result", "since", "owing", "thanks"))
J = TypeVar("J", bound=Judgement)


def is_weighed(judgement: Judgement, found: Retrieval, lines: Sequence[Line]) -> bool:
    """Whether the words of the evidence may add to a verdict, or take from it.

    They may not against a reason or a firm doubt: the same words can say another thing.
    """
    is_open = judgement.basis is Basis.MODEL or judgement.label is Label.ENTAILMENT
    if not is_open or judgement.basis is Basis.PROOF or judgement.label is Label.CONTRADICTION:
        return False
    if judgement.probabilities["entailment"] < _POSSIBLE:
        return False
    claimed, given = (
        set(WORD.findall(each.lower())) for each in (judgement.hypothesis, judgement.text)
    )
    is_stronger = any(claimed & kind and not given & kind for kind in (_ALL, _BECAUSE))
    shared = sum(any(found.has(line, term) for line in lines) for term in found.terms)
    return not is_stronger and (
        judgement.label is Label.ENTAILMENT or 2 * shared >= len(found.terms)
    )


def score(judgement: Judgement, found: Retrieval, lines: Sequence[Line]) -> float:
    entailment = judgement.probabilities["entailment"]
    if judgement.basis in (Basis.PROOF, Basis.NONE):
        return entailment
    weighed = logistic(_weights(), signals(judgement, found, lines))
    return weighed if is_weighed(judgement, found, lines) else min(entailment, weighed)


def rescored(judgement: J, entailment: float) -> J:
    """What the probability of entailment gains or loses is the unknown's."""
    against = min(judgement.probabilities["contradiction"], 1 - entailment)
    unknown = max(1 - entailment - against, 0.0)
    probabilities = {"entailment": entailment, "contradiction": against, "unknown": unknown}
    return replace(judgement, probabilities=probabilities)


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


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
