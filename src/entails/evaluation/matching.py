"""Finding each gold pair's prediction. No row is left out without a word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from entails.errors import InputError
from entails.formats import BadRow, Pair, Prediction
from entails.proof import Judgement, Label

_NAMED = 5  # ids in a message


@dataclass(frozen=True, slots=True)
class Match:
    gold: Label
    tag: str | None
    prediction: Prediction


def match_predictions(
    gold: Sequence[Pair | BadRow], predictions: Sequence[Prediction | BadRow]
) -> list[Match]:
    """One match for every pair that has a gold label."""
    matches = []
    missing = []
    for pair, prediction in zip(gold, _in_gold_order(gold, predictions), strict=True):
        if isinstance(pair, BadRow) or pair.label is None:
            continue
        if isinstance(prediction, BadRow):
            raise InputError(f"The prediction for id {pair.id!r} is unusable: {prediction.error}")
        if prediction is None:
            missing.append(pair.id)
        else:
            matches.append(Match(pair.label, pair.tag, prediction))
    refuse(missing, "These gold ids have no prediction")
    if not matches:
        raise nothing_to_score("pair", gold)
    return matches


def as_predictions(rows: Iterable[Prediction | Judgement | BadRow]) -> list[Prediction | BadRow]:
    """A judgement without an id gets its position, as a row of a file does."""
    return [
        Prediction(row.id or str(number), row.label, row.probabilities, row.basis.value)
        if isinstance(row, Judgement)
        else row
        for number, row in enumerate(rows, 1)
    ]


def _in_gold_order(
    gold: Sequence[Pair | BadRow], predictions: Sequence[Prediction | BadRow]
) -> Sequence[Prediction | BadRow | None]:
    gold_ids = [row.id for row in gold]
    predicted_ids = [row.id for row in predictions]
    if gold_ids == predicted_ids:
        return predictions  # even ids that repeat, as in MNLI, leave no doubt here

    refuse(_repeated(gold_ids), "These gold ids occur more than once")
    refuse(_repeated(predicted_ids), "These ids have more than one prediction")
    known = set(gold_ids)
    strangers = [
        row.id for row in predictions if row.id not in known and isinstance(row, Prediction)
    ]
    refuse(strangers, "These predicted ids are not in the gold")
    by_id = {row.id: row for row in predictions}
    return [by_id.get(row_id) for row_id in gold_ids]


def _repeated(ids: list[str]) -> list[str]:
    return [row_id for row_id, count in Counter(ids).items() if count > 1]


def nothing_to_score(unit: str, gold: Iterable[object]) -> InputError:
    cause = next((f" {row.error}" for row in gold if isinstance(row, BadRow)), "")
    return InputError(f"No {unit} has a gold label, so there is nothing to score.{cause}")


def refuse(ids: list[str], complaint: str) -> None:
    if ids:
        raise InputError(f"{complaint}: {name_some(ids)}.")


def name_some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _NAMED:,} more" if len(ids) > _NAMED else ""
    return ", ".join(map(repr, ids[:_NAMED])) + more
