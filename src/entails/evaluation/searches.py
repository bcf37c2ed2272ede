"""Scoring searches. A hit is right if both its document and its label are."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from entails.errors import InputError
from entails.evaluation import metrics
from entails.evaluation.matching import nothing_to_score, refuse
from entails.evaluation.results import Interval, LabelScore
from entails.evaluation.scoring import signed
from entails.formats import BadRow
from entails.formats.searches import Finding, Found, Query
from entails.proof import Label, Search

_LABELS = (Label.ENTAILMENT, Label.CONTRADICTION)


@dataclass(frozen=True, slots=True)
class Average:
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True, kw_only=True)
class SearchEvaluation:
    n: int  # hypotheses scored
    accuracy: float  # the share of them with exactly the gold documents and labels
    novelty_accuracy: float  # and the share rightly called novel, or not
    micro: Average  # over all documents
    macro: Average  # over the hypotheses that have a gold document or a hit
    intervals: dict[str, Interval]
    labels: dict[str, LabelScore]
    unreadable: tuple[str, ...]  # ids of bad rows
    signature: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def evaluate_searches(
    gold: Sequence[Query | BadRow],
    searches: Iterable[Search | Found | BadRow],
    *,
    signature: str,
) -> SearchEvaluation:
    """Scores searches, matched to the gold by id. Gold rows with one hypothesis are one search."""
    expected = _expected(gold)
    found = _found(gold, searches)
    refuse(
        [row.id for row in gold if isinstance(row, Query) and row.hypothesis not in found],
        "These gold ids have no prediction",
    )
    outcomes = [(expected[each], found[each]) for each in sorted(expected)]
    by_label = {label: _confusions(outcomes, label) for label in _LABELS}
    each = by_label[Label.ENTAILMENT] + by_label[Label.CONTRADICTION]
    occurring = each[each.any((1, 2))]
    entailing = by_label[Label.ENTAILMENT]
    is_rightly_novel = entailing[:, 0, :].any(-1) == entailing[:, :, 0].any(-1)
    rows = [(hypothesis, sorted(findings)) for hypothesis, findings in sorted(expected.items())]
    return SearchEvaluation(
        n=len(outcomes),
        accuracy=sum(wanted == given for wanted, given in outcomes) / len(outcomes),
        novelty_accuracy=float(is_rightly_novel.mean()),
        micro=Average(*_scores(each.sum(0))),
        macro=Average(*_scores(occurring if len(occurring) else each)),
        intervals={"micro_f1": metrics.bootstrap_sum(lambda sums: metrics.f1(sums)[:, 0], each)},
        labels={
            label.value: LabelScore(*_scores(counts.sum(0)), support=int(counts[:, 0].sum()))
            for label, counts in by_label.items()
        },
        unreadable=tuple(dict.fromkeys(row.id for row in gold if isinstance(row, BadRow))),
        signature=signed(signature, rows, len(outcomes), "document-and-label"),
    )


def _expected(gold: Sequence[Query | BadRow]) -> dict[str, set[Finding]]:
    expected: dict[str, set[Finding]] = {}
    for row in gold:
        if isinstance(row, Query):
            expected.setdefault(row.hypothesis, set()).update([row.gold] if row.gold else [])
    if not expected:
        raise nothing_to_score("hypothesis", gold)
    return expected


def _found(
    gold: Sequence[Query | BadRow], searches: Iterable[Search | Found | BadRow]
) -> dict[str, frozenset[Finding]]:
    """By hypothesis. A search of the gold file itself repeats an id for each of its documents."""
    queries = [row for row in gold if isinstance(row, Query)]
    hypotheses = {row.id: row.hypothesis for row in queries}
    refuse(
        [row.id for row in queries if hypotheses[row.id] != row.hypothesis],
        "These gold ids stand for more than one hypothesis",
    )
    rows = [Found.of(row) if isinstance(row, Search) else row for row in searches]
    known = {row.id for row in gold}
    refuse(
        [row.id for row in rows if isinstance(row, Found) and row.id not in known],
        "These predicted ids are not in the gold",
    )
    found: dict[str, frozenset[Finding]] = {}
    for row in rows:
        if row.id not in hypotheses:
            continue
        if isinstance(row, BadRow):
            raise InputError(f"The prediction for id {row.id!r} is unusable: {row.error}")
        if found.setdefault(hypotheses[row.id], row.findings) != row.findings:
            raise InputError(f"The hypothesis of id {row.id!r} has two different predictions.")
    return found


def _confusions(
    outcomes: Sequence[tuple[set[Finding], frozenset[Finding]]], label: Label
) -> metrics.Floats:
    """For each hypothesis, the matrix [[right, missed], [wrong, 0]] of one label."""

    def count(findings: Iterable[Finding]) -> int:
        return sum(each is label for _, each in findings)

    return np.array(
        [
            [[count(wanted & given), count(wanted - given)], [count(given - wanted), 0]]
            for wanted, given in outcomes
        ],
        float,
    )


def _scores(confusion: metrics.Floats) -> tuple[float, float, float]:
    """Precision, recall and F1; of a stack of matrices, their means."""
    precision, recall, f1 = (
        float(score(confusion)[..., 0].mean())
        for score in (metrics.precision, metrics.recall, metrics.f1)
    )
    return precision, recall, f1
