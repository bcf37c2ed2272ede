"""One system's accuracies, and its indices (Cabrio 2011, 8.2)."""

from collections.abc import Iterable, Set

from entails.evaluation.diagnosis.comparison import likely_relabelling
from entails.evaluation.diagnosis.results import Index, Indices, Split, SystemDiagnosis
from entails.evaluation.diagnosis.sample import Item, Run, Sample
from entails.evaluation.diagnosis.statistics import family_interval, ratio, score
from entails.proof import Basis, Label
from entails.proof.signature import read_signature


def score_system(run: Run, sample: Sample) -> SystemDiagnosis:
    right = run.right()
    parents = {pair.id for pair in sample.pairs}
    children = [item for item in sample.derived if item.family in parents]
    standard = _indices(sample.pairs, sample.derived, right)
    labels = {item.label for item in (*sample.pairs, *sample.derived)}
    groups = {"pairs": sample.pairs, **sample.by_phenomenon}
    return SystemDiagnosis(
        name=run.name,
        signature=run.signature,
        baseline=run.is_baseline,
        two_way=run.two_way,
        circular=_uses_our_rules(run) and any(item.is_generated for item in sample.atomic),
        relabelling=None if run.is_baseline else likely_relabelling(run),
        cci=standard.overall.cci,
        cci_positive=standard.positive.cci,
        cci_negative=standard.negative.cci,
        cdi=standard.cdi,
        pairs=_split(sample.pairs, right),
        atomic=_split(sample.atomic, right),
        phenomena={name: _split(items, right) for name, items in sample.by_phenomenon.items()},
        categories={name: _split(items, right) for name, items in sample.by_category.items()},
        indices={
            "standard": standard,
            "decomposed": _indices(list(sample.decomposed), children, right),
            "with_negatives": _indices(sample.pairs, sample.atomic, right),
        },
        cci_categories={name: _category_index(name, sample, right) for name in sample.by_category},
        cci_judgements={
            label.value: _judgement_index(label, sample, right)
            for label in Label
            if label in labels
        },
        failures={
            name: [item.id for item in items if item not in right] for name, items in groups.items()
        },
    )


def _uses_our_rules(run: Run) -> bool:
    """Saved answers have no signature, but their basis gives them away."""
    if read_signature(run.signature).get("engine") in ("proof", "rules"):
        return True
    return any(said.basis in (Basis.PROOF, Basis.ASSISTED) for said in run.answers.values())


def by_sign(items: Iterable[Item]) -> tuple[list[Item], list[Item]]:
    positive: list[Item] = []
    negative: list[Item] = []
    for item in items:
        (positive if item.is_positive else negative).append(item)
    return positive, negative


def _split(items: list[Item], right: Set[Item]) -> Split:
    positive, negative = (score(part, right) for part in by_sign(items))
    return Split(**vars(score(items, right)), positive=positive, negative=negative)


def _index(pairs: list[Item], atomic: list[Item], right: Set[Item]) -> Index:
    above, below = score(pairs, right), score(atomic, right)
    cci = ratio(above.accuracy, below.accuracy)
    if cci is None:
        return Index(above, below, None, None)
    return Index(above, below, cci, family_interval(lambda a: a[0] / a[1], [pairs, atomic], right))


def _indices(pairs: list[Item], atomic: list[Item], right: Set[Item]) -> Indices:
    overall = _index(pairs, atomic, right)
    positives, negatives = zip(by_sign(pairs), by_sign(atomic), strict=True)
    positive, negative = (_index(above, below, right) for above, below in (positives, negatives))
    if positive.cci is None or negative.cci is None:
        return Indices(overall, positive, negative, None, None)
    groups = [*positives, *negatives]
    interval = family_interval(lambda a: a[0] / a[1] - a[2] / a[3], groups, right)
    if interval:  # it is of the signed gap, so that it can reach zero
        low, high = interval
        interval = max(0.0, low, -high), max(-low, high)
    return Indices(overall, positive, negative, abs(positive.cci - negative.cci), interval)


def _category_index(category: str, sample: Sample, right: Set[Item]) -> Index:
    """Equation 8.2: the originals in which the category takes part, and its atomic pairs."""
    atomic = [item for item in sample.derived if item.category == category]
    parents = {item.family for item in atomic}
    return _index([pair for pair in sample.pairs if pair.id in parents], atomic, right)


def _judgement_index(label: Label, sample: Sample, right: Set[Item]) -> Index:
    """Originals with two-way gold are set against all the negative atomic pairs."""
    pairs = [pair for pair in sample.pairs if pair.label is label]
    if label is Label.NON_ENTAILMENT:
        return _index(pairs, by_sign(sample.derived)[1], right)
    return _index(pairs, [item for item in sample.derived if item.label is label], right)
