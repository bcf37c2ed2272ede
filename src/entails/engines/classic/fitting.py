"""Fit a classifier with scikit-learn, and keep only its numbers."""

import math
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from entails.engines.classic.classifiers import Classifier, Features, Term
from entails.errors import InputError
from entails.extras import need
from entails.odds import Array, softmax
from entails.proof import Label

Kind = Literal["logistic", "svm", "adaboost"]
Classes = NDArray[np.int64]
_FOLDS = 5
_STUMPS = 150
_SCALES: list[float] = np.logspace(-2, 1, 31).tolist()
_MOST_DIMENSIONS = 20_000  # of a kernel's space; the commonest are kept


def fit_classifier(
    rows: Sequence[Features], labels: Sequence[Label], kind: Kind = "logistic", seed: int = 0
) -> Classifier:
    """The strength of regularization is chosen by cross-validation."""
    need("classic", "Training", "sklearn")
    names = sorted({name for row in rows for name in row})
    known, y = _classes(labels)
    x = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    if kind == "adaboost":
        votes = Classifier(known, *_stumps(x, y, names, seed))
        _, scale = _calibrated(np.array([votes.scores(row) for row in rows]), y)
        terms = (replace(t, weights=tuple(scale * w for w in t.weights)) for t in votes.terms)
        return Classifier(known, tuple(scale * each for each in votes.bias), tuple(terms))
    # A feature that is nearly always zero has a tiny spread, and would be blown up by it.
    centres, spreads = x.mean(axis=0), np.maximum(x.std(axis=0), np.ptp(x, axis=0) / 10)
    spreads[np.ptp(x, axis=0) == 0] = 1.0
    weights, bias = _linear((x - centres) / spreads, y, kind, np.logspace(-3, 1, 9), seed)
    columns = zip(names, (weights / spreads).T.tolist(), centres.tolist(), strict=True)
    terms = (Term(name, tuple(column), centre) for name, column, centre in columns)
    return Classifier(known, tuple(bias.tolist()), tuple(terms))


def fit_kernel_machine(rows: Sequence[Features], labels: Sequence[Label], seed: int) -> Classifier:
    """An SVM whose kernel is the dot product of sparse rows. Its support vectors are summed."""
    need("classic", "Training", "sklearn")
    from sklearn.feature_extraction import DictVectorizer

    counts = Counter(name for row in rows for name in row)
    # What a single example has adds nothing to the kernel between two of them.
    names = sorted(name for name, count in counts.most_common(_MOST_DIMENSIONS) if count > 1)
    centres = {
        name: math.fsum(row[name] for row in rows) / len(rows)
        for name in names
        if counts[name] == len(rows)
    }
    space = DictVectorizer().fit([dict.fromkeys(names, 1.0)])
    x = space.transform({n: v - centres.get(n, 0.0) for n, v in row.items()} for row in rows)
    x.indices, x.indptr = x.indices.astype(np.int32), x.indptr.astype(np.int32)  # for liblinear
    known, y = _classes(labels)
    weights, bias = _linear(x, y, "svm", np.logspace(-1.5, 1, 6), seed)
    columns = zip(space.feature_names_, weights.round(5).T.tolist(), strict=True)
    terms = (Term(name, tuple(w), centres.get(name, 0.0)) for name, w in columns if any(w))
    return Classifier(known, tuple(bias.tolist()), tuple(terms))


def _classes(labels: Sequence[Label]) -> tuple[tuple[Label, ...], Classes]:
    known = tuple(label for label in Label if label in labels)
    return known, np.array([known.index(label) for label in labels])


def _linear(x: Any, y: Classes, kind: Kind, costs: Array, seed: int) -> tuple[Array, Array]:
    """A row of weights and a bias for each label, at the cost that does best on held-out pairs."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedKFold
    from sklearn.svm import LinearSVC

    def fit(cost: float, rows: Any) -> tuple[Array, Array]:
        svm = LinearSVC(C=cost, random_state=seed, tol=1e-3)
        model = svm if kind == "svm" else LogisticRegression(C=cost, max_iter=2000, tol=1e-3)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(x[rows], y[rows])
        if len(model.coef_) > 1:
            return model.coef_, model.intercept_
        # With two labels there is one row, for the second.
        return np.vstack([0 * model.coef_, model.coef_]), np.array([0.0, *model.intercept_])

    # The pairs of a label that has only one stay in training.
    counts, everything = np.bincount(y), np.arange(len(y))
    spare = everything[counts[y] > 1]
    if len(set(y[spare])) < 2:
        return fit(1.0, everything)
    folds = StratifiedKFold(min(_FOLDS, counts[y[spare]].min()), shuffle=True, random_state=seed)

    def trial(cost: float) -> tuple[float, float, float]:
        scores = np.zeros((len(y), len(counts)))
        for _, held in folds.split(spare, y[spare]):
            weights, bias = fit(cost, np.setdiff1d(everything, spare[held]))
            scores[spare[held]] = x[spare[held]] @ weights.T + bias
        # An SVM's margins are no log-odds until they are scaled.
        scales = _SCALES if kind == "svm" else (1.0,)
        return *_calibrated(scores[spare], y[spare], scales), cost

    _, scale, cost = min(map(trial, costs.tolist()))
    weights, bias = fit(cost, everything)
    return scale * weights, scale * bias


def _stumps(
    x: Array, y: Classes, names: list[str], seed: int
) -> tuple[tuple[float, ...], tuple[Term, ...]]:
    from sklearn.ensemble import AdaBoostClassifier

    model = AdaBoostClassifier(n_estimators=_STUMPS, learning_rate=0.5, random_state=seed)
    try:
        model.fit(x, y)
    except ValueError:
        raise InputError("AdaBoost found no feature that tells the labels apart.") from None
    votes = np.eye(len(model.classes_))
    terms, bias = [], np.zeros(len(votes))
    for stump, weight in zip(model.estimators_, model.estimator_weights_, strict=False):
        tree = stump.tree_
        sides = weight * votes[tree.value[:, 0].argmax(axis=1)]
        below, above = sides[1:] if len(sides) > 1 else (sides[0], sides[0])
        column, cut = max(0, tree.feature[0]), float(tree.threshold[0])
        share = float((x[:, column] > cut).mean())
        terms.append(Term(names[column], tuple((above - below).tolist()), share, cut))
        bias += below + share * (above - below)
    return tuple(bias.tolist()), tuple(terms)


def _calibrated(
    scores: Array, y: Classes, scales: Sequence[float] = _SCALES
) -> tuple[float, float]:
    """The least log loss that a scale of the scores gives, and that scale."""

    def loss(scale: float) -> float:
        return float(-np.log(softmax(scale * scores)[np.arange(len(y)), y] + 1e-9).mean())

    return min((loss(scale), scale) for scale in scales)
