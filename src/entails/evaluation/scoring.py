"""From gold pairs and predictions to an `Evaluation`."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from entails.evaluation import metrics
from entails.evaluation.matching import Match, as_predictions, match_predictions
from entails.evaluation.results import Evaluation, GroupScore, LabelScore
from entails.formats import BadRow, Pair, Prediction
from entails.proof import Judgement, Label
from entails.proof.signature import digest

_LABELS = list(Label)
_NO_GROUP = "(none)"


@dataclass(frozen=True, slots=True)
class _Answer:
    """A gold label and a predicted one, in the same terms."""

    gold: Label
    predicted: Label


def evaluate(
    gold: Sequence[Pair | BadRow],
    predictions: Iterable[Prediction | Judgement | BadRow],
    *,
    two_way: bool = False,
    signature: str,
) -> Evaluation:
    """Scores predictions, matched to the gold by id. `signature` names the system that made them.

    Missing, repeated and unknown ids raise `InputError`. Unlabelled pairs and bad rows cannot be
    scored, and are listed in the result.
    """
    predicted = as_predictions(predictions)
    matches = match_predictions(gold, predicted)
    gold_labels = {match.gold for match in matches}
    has_two_way_gold = Label.NON_ENTAILMENT in gold_labels
    two_way |= has_two_way_gold and gold_labels <= {Label.ENTAILMENT, Label.NON_ENTAILMENT}
    ways = "two-way" if two_way else "mixed" if has_two_way_gold else "three-way"

    answers = [_answer(match, two_way) for match in matches]
    confusion = _confusion(answers)
    collapsed = _confusion(_answer(match, two_way=True) for match in matches)
    accuracy = float(metrics.accuracy(confusion))
    occurring = [i for i in range(len(_LABELS)) if confusion[i].any() or confusion[:, i].any()]
    unreadable = (row.id for row in (*gold, *predicted) if isinstance(row, BadRow))

    return Evaluation(
        n=len(matches),
        accuracy=accuracy,
        three_way_accuracy=accuracy if ways == "three-way" else None,
        two_way_accuracy=float(metrics.accuracy(collapsed)),
        macro_f1=float(metrics.macro_f1(confusion)),
        average_precision=_average_precision(matches),
        confidence_weighted_score=_confidence_weighted_score(matches, answers),
        mutual_information=float(metrics.mutual_information(confusion)),
        intervals={
            "accuracy": metrics.bootstrap(metrics.accuracy, confusion),
            "two_way_accuracy": metrics.bootstrap(metrics.accuracy, collapsed),
            "macro_f1": metrics.bootstrap(metrics.macro_f1, confusion),
            "mutual_information": metrics.bootstrap(metrics.mutual_information, confusion),
        },
        labels={_LABELS[i].value: _label_score(confusion, i) for i in occurring},
        confusion={
            _LABELS[i].value: {_LABELS[j].value: int(confusion[i, j]) for j in occurring}
            for i in occurring
        },
        tags=_groups([match.tag for match in matches], answers),
        bases=_groups([match.prediction.basis for match in matches], answers),
        unlabelled=tuple(row.id for row in gold if isinstance(row, Pair) and row.label is None),
        unreadable=tuple(dict.fromkeys(unreadable)),
        signature=signed(signature, _labelled(gold), len(matches), ways),
    )


def _answer(match: Match, two_way: bool) -> _Answer:
    if two_way or match.gold is Label.NON_ENTAILMENT:
        return _Answer(match.gold.two_way, match.prediction.label.two_way)
    return _Answer(match.gold, match.prediction.label)


def _confusion(answers: Iterable[_Answer]) -> metrics.Floats:
    confusion = np.zeros((len(_LABELS), len(_LABELS)))
    for answer in answers:
        confusion[_LABELS.index(answer.gold), _LABELS.index(answer.predicted)] += 1
    return confusion


def _label_score(confusion: metrics.Floats, index: int) -> LabelScore:
    return LabelScore(
        precision=float(metrics.precision(confusion)[index]),
        recall=float(metrics.recall(confusion)[index]),
        f1=float(metrics.f1(confusion)[index]),
        support=int(confusion[index].sum()),
    )


def _groups(names: list[str | None], answers: list[_Answer]) -> dict[str, GroupScore]:
    if not any(names):
        return {}
    members = defaultdict(list)
    for name, answer in zip(names, answers, strict=True):
        members[name or _NO_GROUP].append(answer)
    scores = {}
    for name in sorted(members):
        confusion = _confusion(members[name])
        scores[name] = GroupScore(
            n=len(members[name]),
            accuracy=float(metrics.accuracy(confusion)),
            interval=metrics.bootstrap(metrics.accuracy, confusion),
        )
    return scores


def _average_precision(matches: list[Match]) -> float | None:
    entails = [match.gold is Label.ENTAILMENT for match in matches]
    scores = [_probability(match.prediction.probabilities, Label.ENTAILMENT) for match in matches]
    if None in scores or not any(entails):
        return None
    return metrics.average_precision(np.array(entails, float), np.array(scores))


def _confidence_weighted_score(matches: list[Match], answers: list[_Answer]) -> float | None:
    confidences = [
        _probability(match.prediction.probabilities, answer.predicted)
        for match, answer in zip(matches, answers, strict=True)
    ]
    if None in confidences:
        return None
    correct = [answer.gold is answer.predicted for answer in answers]
    return metrics.confidence_weighted_score(np.array(correct, float), np.array(confidences))


def _probability(probabilities: Mapping[str, float] | None, label: Label) -> float | None:
    if not probabilities:
        return None
    if label is Label.NON_ENTAILMENT and Label.ENTAILMENT in probabilities:
        # Rounded, so that 1 - 0.7 ties with 0.3.
        return round(1 - probabilities[Label.ENTAILMENT], 12)
    return probabilities.get(label)


def _labelled(gold: Sequence[Pair | BadRow]) -> list[tuple[str, str, Label]]:
    """The same for the same labelled pairs, in any order and from any file format."""
    return sorted(
        (row.text, row.hypothesis, row.label) for row in gold if isinstance(row, Pair) and row.label
    )


def signed(system: str, gold: Sequence[object], n: int, scoring: str) -> str:
    return (
        f"{system}|gold:{fingerprint(gold)}|n:{n}|scoring:{scoring}"
        f"|bootstrap:{metrics.RESAMPLES}|seed:{metrics.SEED}"
    ).removeprefix("|")


def fingerprint(rows: Sequence[object]) -> str:
    return digest(json.dumps(rows))
