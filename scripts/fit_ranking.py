"""Fit the weights by which `validate` ranks passages, on the tuning half of TrecQA.

    python scripts/fit_ranking.py DATA

Prints the cross-validated MAP, and writes the weights into the package. Needs scikit-learn.
"""

import sys
from pathlib import Path

import numpy as np
from fitting import folder_argument, save_weights, table
from sklearn.linear_model import LogisticRegression

import entails
from entails.applications.validate.answer_types import expected_by
from entails.applications.validate.passages import WEIGHTS, examine
from entails.applications.validate.spacing import untokenized
from entails.documents.checker import Checker

sys.path.append(str(Path(__file__).parent.parent / "benchmarks" / "applications"))
import validate as benchmark

Signals = dict[str, list[dict[str, float]]]  # of each question's passages


def collect(checker: Checker, asked: benchmark.Questions) -> Signals:
    found = {}
    for question, rows in asked.items():
        plain, texts = untokenized(question), [passage for passage, _ in rows]
        passages = examine(checker, texts, plain, expected_by(plain, checker.parser))
        found[question] = [each.signals for each in passages]
    return found


def fit(asked: benchmark.Questions, signals: Signals) -> np.ndarray:
    """The slopes put right passages above wrong ones for the same question, each question counting
    alike. Their scale and the bias then make the score a probability.
    """
    tables = [table(signals[each]) for each in asked]
    labels = [np.array([label for _, label in rows], bool) for rows in asked.values()]
    gaps = [
        (each[right, None] - each[None, ~right]).reshape(-1, each.shape[1])
        for each, right in zip(tables, labels, strict=True)
    ]
    every = np.concatenate(gaps)
    weights = np.concatenate([np.full(len(each), 1 / len(each)) for each in gaps])
    ranker = LogisticRegression(C=3, fit_intercept=False)
    ranker.fit([*every, *-every], np.repeat([1, 0], len(every)), np.tile(weights, 2))
    raw = np.concatenate(tables) @ ranker.coef_.T
    scale = LogisticRegression().fit(raw, np.concatenate(labels))
    return np.array([scale.intercept_[0], *(ranker.coef_[0] * scale.coef_[0])[1:]])


def cross_validate(asked: benchmark.Questions, signals: Signals) -> None:
    scores = {}
    for question in asked:
        others = {each: rows for each, rows in asked.items() if each != question}
        scores[question] = table(signals[question]) @ fit(others, signals)
    benchmark.report("BM25", benchmark.precisions(asked, benchmark.bm25(asked)))
    benchmark.report("Each question left out", benchmark.precisions(asked, scores))


def main() -> None:
    asked = benchmark.questions(folder_argument(__doc__), "tuning")
    signals = collect(Checker(entails.load()), asked)
    cross_validate(asked, signals)
    names = next(iter(signals.values()))[0]
    weights = dict(zip(names, fit(asked, signals).round(3).tolist(), strict=True))
    save_weights(WEIGHTS, weights)


if __name__ == "__main__":
    main()
