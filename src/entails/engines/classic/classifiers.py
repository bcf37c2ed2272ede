"""Classifiers over named features. scikit-learn fits them; they are kept, and run, as numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from entails.extras import need
from entails.proof import Feature, Label

Features = Mapping[str, float]
Kind = Literal["logistic", "svm", "adaboost"]
Array = NDArray[np.float64]

_FOLDS = 5
_STUMPS = 150


@dataclass(frozen=True)
class Term:
    """What one feature adds to each label's score: in proportion, or once it is above `cut`."""

    feature: str
    weights: tuple[float, ...]
    centre: float = 0.0
    cut: float | None = None

    def value(self, features: Features) -> float:
        value = features.get(self.feature, 0.0)
        return (value if self.cut is None else float(value > self.cut)) - self.centre


@dataclass(frozen=True)
class Classifier:
    """All three kinds are sums of terms, so each verdict can name the features behind it."""

    labels: tuple[Label, ...]
    bias: tuple[float, ...]
    terms: tuple[Term, ...]

    def __post_init__(self) -> None:
        widths = {len(self.labels), len(self.bias), *(len(term.weights) for term in self.terms)}
        if len(widths) > 1 or len(self.labels) < 2:
            raise ValueError("a classifier needs two labels or more, and a weight for each")

    def probabilities(self, features: Features) -> dict[Label, float]:
        scores = np.array(self.bias)
        for term in self.terms:
            scores = scores + np.multiply(term.weights, term.value(features))
        return dict(zip(self.labels, softmax(scores).tolist(), strict=True))

    def explain(self, features: Features, most: int = 8) -> tuple[Feature, ...]:
        """The features that weigh most for the likeliest label against the next, or against it."""
        chances = list(self.probabilities(features).values())
        second, first = np.argsort(chances, kind="stable")[-2:]
        leads: dict[str, float] = {}
        for term in self.terms:
            lead = (term.weights[first] - term.weights[second]) * term.value(features)
            leads[term.feature] = leads.get(term.feature, 0.0) + lead
        heaviest = sorted(leads, key=lambda name: -abs(leads[name]))[:most]
        return tuple(Feature(name, features.get(name, 0.0), leads[name]) for name in heaviest)


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = powers / powers.sum(axis=-1, keepdims=True)
    return shares


def fit_classifier(
    rows: Sequence[Features], labels: Sequence[Label], kind: Kind = "logistic", seed: int = 0
) -> Classifier:
    """The strength of regularization is chosen by cross-validation."""
    need("classic", "Training", "sklearn")
    names = sorted({name for row in rows for name in row})
    known = tuple(label for label in Label if label in labels)
    x = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    y = np.array([known.index(label) for label in labels])
    terms, bias = (
        _stumps(x, y, names, seed) if kind == "adaboost" else _linear(x, y, names, kind, seed)
    )
    if kind != "logistic":  # margins and votes are no log-odds until they are scaled
        values = np.array([[term.value(row) for term in terms] for row in rows])
        scale = _best_scale(values @ np.array([term.weights for term in terms]) + bias, y)
        terms = [
            Term(t.feature, tuple(scale * w for w in t.weights), t.centre, t.cut) for t in terms
        ]
        bias = scale * bias
    return Classifier(known, tuple(bias.tolist()), tuple(terms))


def _linear(
    x: Array, y: NDArray[np.int64], names: list[str], kind: Kind, seed: int
) -> tuple[list[Term], Array]:
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GridSearchCV, StratifiedKFold
    from sklearn.svm import LinearSVC

    centres, spreads = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1.0)
    scaled = (x - centres) / spreads
    is_svm = kind == "svm"
    model = LinearSVC(random_state=seed) if is_svm else LogisticRegression(max_iter=2000)
    if (folds := min(_FOLDS, int(np.bincount(y).min()))) > 1:
        search = GridSearchCV(
            model,
            {"C": np.logspace(-3, 1, 9)},
            scoring="accuracy" if is_svm else "neg_log_loss",
            cv=StratifiedKFold(folds, shuffle=True, random_state=seed),
        )
        model = search.fit(scaled, y).best_estimator_
    else:
        model.fit(scaled, y)
    weights, bias = model.coef_ / spreads, model.intercept_
    if len(weights) == 1:  # with two labels there is one row, for the second
        weights, bias = np.vstack([np.zeros_like(weights), weights]), np.array([0.0, *bias])
    columns = zip(names, weights.T.tolist(), centres.tolist(), strict=True)
    return [Term(name, tuple(column), centre) for name, column, centre in columns], bias


def _stumps(
    x: Array, y: NDArray[np.int64], names: list[str], seed: int
) -> tuple[list[Term], Array]:
    from sklearn.ensemble import AdaBoostClassifier

    model = AdaBoostClassifier(n_estimators=_STUMPS, learning_rate=0.5, random_state=seed).fit(x, y)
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
    return terms, bias


def _best_scale(scores: Array, y: NDArray[np.int64]) -> float:
    def loss(scale: float) -> float:
        return float(-np.log(softmax(scale * scores)[np.arange(len(y)), y] + 1e-9).mean())

    return min(np.logspace(-2, 1, 31).tolist(), key=loss)  # type: ignore[no-any-return]
