"""The tables that only our own engine has: its components' behaviour, and its ablation."""

from collections.abc import Iterator

from entails.evaluation.diagnosis.results import Ablation, Behaviour, Detection, SystemDiagnosis
from entails.evaluation.diagnosis.tables import Table, chance, percent, points

_PARTS = {"pairs": "decomposed originals", "atomic": "atomic pairs"}
_DETECTED = "Of the pairs that have the phenomenon, those in which the component found it. "
_MEANINGS = {
    "neutral": "A true positive is a pair without the phenomenon, which the component left alone.",
    "positive": _DETECTED + "A true positive is a step that rightly keeps entailment.",
    "negative": _DETECTED + "A true positive is a step that rightly loses entailment.",
}


def behaviour_in_brief(system: SystemDiagnosis) -> Iterator[Table]:
    for part, found in (system.behaviour or {}).items():
        if found:
            yield Table(
                f"Each component of {system.name} alone, on the {_PARTS[part]}",
                "Found and missed count the pairs that have its phenomenon, and spurious the "
                "others on which it acts. The rest is the F1 of each behaviour.",
                ["Component", "Found", "Missed", "Spurious", "Neutral", "Positive", "Negative"],
                [[name, *_brief(each)] for name, each in found.items()],
            )


def _brief(behaviour: Behaviour) -> list[str]:
    neutral = behaviour.neutral
    counts = (f"{count:,}" for count in (neutral.tn, neutral.fp, neutral.fn))
    return [*counts, *(percent(getattr(behaviour, kind).f1) for kind in _MEANINGS)]


def behaviour_in_full(system: SystemDiagnosis) -> Iterator[Table]:
    for part, found in (system.behaviour or {}).items():
        for kind, meaning in _MEANINGS.items() if found else ():
            yield Table(
                f"{kind.capitalize()} behaviour of {system.name}, on the {_PARTS[part]}",
                meaning,
                ["Component", "TP", "FP", "TN", "FN", "Precision", "Recall", "Accuracy", "F1"],
                [[name, *_full(getattr(each, kind))] for name, each in found.items()],
            )


def _full(found: Detection) -> list[str]:
    counts = (f"{count:,}" for count in (found.tp, found.fp, found.tn, found.fn))
    return [*counts, *map(percent, (found.precision, found.recall, found.accuracy, found.f1))]


def ablation(system: SystemDiagnosis) -> Iterator[Table]:
    if system.ablation is None:
        return
    shown = [each for each in system.ablation if each.kind == "resource" or _matters(each)]
    yield Table(
        f"Ablation of {system.name}",
        "The change in accuracy without each part, in points. Used counts the pairs on which it "
        f"did anything. Not shown: {len(system.ablation) - len(shown)} components and categories "
        "that cost no proof and change no score.",
        ["Without", "Used", "Proofs lost", "Originals", "p", "Atomic", "p"],
        [
            [
                each.name + ":*" * (each.kind == "category"),
                f"{each.used:,}",
                f"{each.proofs_lost:,}",
                *(
                    cell
                    for gap in (each.pairs, each.atomic)
                    for cell in (points(gap), chance(gap.p))
                ),
            ]
            for each in shown
        ],
    )


def _matters(ablation: Ablation) -> bool:
    changes = (gap.only_first + gap.only_second for gap in (ablation.pairs, ablation.atomic))
    return bool(ablation.proofs_lost) or any(changes)
