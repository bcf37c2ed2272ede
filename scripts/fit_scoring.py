"""Fit the weights of `grade` and `compare` on samples of their training data.

    python scripts/fit_scoring.py DATA

Prints how well they do, and writes the weights into the package. Needs scikit-learn.
"""

import sys
from pathlib import Path

import numpy as np
from fitting import folder_argument, save_weights, table
from scipy.stats import kendalltau, pearsonr, rankdata
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.preprocessing import StandardScaler

from entails.applications.compare.comparing import read_both_ways
from entails.applications.compare.signals import relatedness_signals, translation_faults
from entails.applications.grade.reading import read
from entails.applications.weights import WEIGHTS
from entails.documents.checker import Checker

sys.path.append(str(Path(__file__).parent.parent / "benchmarks" / "applications"))
import scoring_data

ANSWERS, PAIRS, TRANSLATIONS = scoring_data.FITTED_ANSWERS, 700, 400
TYPICAL_PENALTY = 0.5  # so that an average machine translation scores about 0.6
Weights = dict[str, dict[str, float]]


def fitted(model, signals: list[dict[str, float]], gold, groups) -> tuple[list[dict], np.ndarray]:
    """Weights for the signals as they are, a set for each output; and held-out predictions."""
    scaler = StandardScaler().fit(table(signals))
    scaled = scaler.transform(table(signals))
    held_out = cross_val_predict(model, scaled, gold, groups=groups, cv=GroupKFold(10))
    model.fit(scaled, gold)
    slopes = np.atleast_2d(model.coef_) / scaler.scale_
    rows = np.column_stack([slopes, model.intercept_ - slopes @ scaler.mean_]).round(5).tolist()
    return [dict(zip([*signals[0], "bias"], row, strict=True)) for row in rows], held_out


def fit_marks(data: Path, engine) -> Weights:
    rows = [r for c in scoring_data.CORPORA for r in scoring_data.answers(data, c, False, ANSWERS)]
    readings = read(engine, scoring_data.submissions(rows))
    kept = [(row, each) for row, each in zip(rows, readings, strict=True) if each.signals]
    gold, questions = ([row[name] for row, _ in kept] for name in ("label", "question"))
    model = LogisticRegression(C=0.1, class_weight="balanced")
    weights, held_out = fitted(model, [each.signals for _, each in kept], gold, questions)
    print(f"grade: macro-F1 {f1_score(gold, held_out, average='macro'):.3f}")
    return dict(zip(model.classes_.tolist(), weights, strict=True))


def fit_relatedness(data: Path, engine) -> Weights:
    rows = scoring_data.sick(data, False, PAIRS)
    readings = read_both_ways(Checker(engine), [row["pair"] for row in rows])
    signals, gold = [relatedness_signals(*each) for each in readings], [r["gold"] for r in rows]
    (weights,), held_out = fitted(Ridge(30), signals, gold, range(len(rows)))
    print(f"relatedness: Pearson {pearsonr(held_out.clip(1, 5), gold)[0]:.3f}")
    return {"relatedness": weights}


def fit_translation(data: Path, engine) -> Weights:
    """No fault may raise the score, and none leaves it at 1: so no bias is kept."""
    rows = scoring_data.translations(data, False, TRANSLATIONS)
    readings = read_both_ways(Checker(engine), [row["pair"] for row in rows])
    faults = [translation_faults(*each) for each in readings]
    penalty = rankdata([-row["gold"] for row in rows])
    segments = [row["segment"] for row in rows]
    # The ratings are noisy and the faults much alike, so the weights are held close together.
    (weights,), _ = fitted(Ridge(1000, positive=True), faults, penalty, segments)
    del weights["bias"]
    total = table(faults) @ list(weights.values())
    print(f"translation: Kendall's tau-b {kendalltau(total, penalty)[0]:.3f}, not held out")
    scale = TYPICAL_PENALTY / total.mean()
    return {"translation": {name: round(scale * each, 5) for name, each in weights.items()}}


def main() -> None:
    data, engine = folder_argument(__doc__), scoring_data.RememberedEngine()
    fits = (fit(data, engine) for fit in (fit_marks, fit_relatedness, fit_translation))
    weights = {name: each for fit in fits for name, each in fit.items()}
    save_weights(WEIGHTS, weights)


if __name__ == "__main__":
    main()
