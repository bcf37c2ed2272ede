"""Fit the weights that turn a claim's signals into its score.

    python scripts/fit_support.py FOLDER

FOLDER holds a file of labelled development answers for each data set. Only whole answers have
labels, and an answer is as good as its weakest claim, so that is the claim which each label trains.
Prints the cross-validated balanced accuracy, and writes the weights into the package.
"""

import json
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from fitting import folder_argument, table
from remembered_model import RememberedModel
from scipy.optimize import minimize
from scipy.special import log_expit, logsumexp

from entails.analysis.parsing.parser import Parser
from entails.components import Toolkit
from entails.documents.answers import Statement
from entails.documents.checker import Checker
from entails.documents.support import THRESHOLD, WEIGHTS
from entails.engines import ProofEngine
from entails.formats import read_json_rows

FOLDS = 5
PENALTY = 0.1
SOFTNESS = 0.3  # of the minimum over claims, so that the loss has a slope


@dataclass(frozen=True)
class Example:
    data_set: str
    fold: int
    is_supported: bool
    claims: list[dict[str, float]]  # the signals of those whose score the weights decide
    is_lost: bool  # it fails whatever the weights are


def collect(checker: Checker, path: Path) -> list[Example]:
    analyse, examples = cache(checker.analyse), []
    for _, row in read_json_rows(path):
        parts = checker.split(row["answer"], row.get("question"))
        statements = [part for part in parts if isinstance(part, Statement)]
        found = checker.inquire(analyse(row["source"]), statements)
        is_lost = not found or any(
            each.against or (not each.is_weighed and each.score < THRESHOLD) for each in found
        )
        claims = [each.signals for each in found if each.is_weighed]
        fold = zlib.crc32(row["source"].encode()) % FOLDS
        name = path.name.split(".")[0]
        examples.append(Example(name, fold, row["label"] == "supported", claims, is_lost))
    return examples


def fit(examples: list[Example]) -> dict[str, float]:
    examples = [each for each in examples if each.claims and not each.is_lost]
    names = list(examples[0].claims[0])
    inputs = np.zeros((len(examples), max(len(each.claims) for each in examples), len(names)))
    padding = np.full(inputs.shape[:2], np.inf)
    for row, each in enumerate(examples):
        inputs[row, : len(each.claims)] = table(each.claims)
        padding[row, : len(each.claims)] = 0
    signs = np.array([1 if each.is_supported else -1 for each in examples])

    def loss(weights: np.ndarray) -> float:
        weakest = -SOFTNESS * logsumexp(-(inputs @ weights + padding) / SOFTNESS, axis=1)
        return PENALTY * weights @ weights - log_expit(signs * weakest).sum()

    found = minimize(loss, np.zeros(len(names))).x
    return dict(zip(names, np.round(found, 3).tolist(), strict=True))


def passes(example: Example, weights: dict[str, float]) -> bool:
    totals = (sum(weights[name] * claim[name] for name in claim) for claim in example.claims)
    return not example.is_lost and all(total >= 0 for total in totals)


def main() -> None:
    folder = folder_argument(__doc__)
    checker = Checker(ProofEngine(Parser(), Toolkit(), RememberedModel()))
    paths = sorted(folder.glob("*.jsonl*"))
    examples = [example for path in paths for example in collect(checker, path)]
    fitted = [fit([each for each in examples if each.fold != fold]) for fold in range(FOLDS)]
    for name in dict.fromkeys(each.data_set for each in examples):
        recalls = [
            np.mean(
                [
                    passes(each, fitted[each.fold]) == side
                    for each in examples
                    if (each.data_set, each.is_supported) == (name, side)
                ]
            )
            for side in (True, False)
        ]
        print(f"{name:12} {np.mean(recalls):6.1%}")
    WEIGHTS.write_text(json.dumps(fit(examples), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
