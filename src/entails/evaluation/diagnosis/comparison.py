"""Systems against each other, and a system against itself with its labels exchanged."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from statistics import fmean

from entails.evaluation.diagnosis.results import Comparison
from entails.evaluation.diagnosis.sample import Item, Run, Sample, grouped
from entails.evaluation.diagnosis.statistics import difference, holm
from entails.proof import Label

SIGNIFICANT = 0.05
_LEAST_RECALL, _LEAST_GAIN = 0.6, 0.15  # in the mean over the gold labels, after relabelling


def compare(runs: Sequence[Run], sample: Sample) -> list[Comparison]:
    """Each system against each later one. The baselines come last, and are not compared."""
    pairs = combinations(runs, 2)
    return [_compare(first, second, sample) for first, second in pairs if not first.is_baseline]


def _compare(first: Run, second: Run, sample: Sample) -> Comparison:
    two_way = first.two_way or second.two_way
    right = first.right(two_way), second.right(two_way)
    found = {name: difference(items, *right) for name, items in sample.by_phenomenon.items()}
    chances = holm([each.p or 0.0 for each in found.values()])
    return Comparison(
        first.name,
        second.name,
        two_way,
        difference(sample.pairs, *right),
        difference(sample.atomic, *right),
        {name: replace(each, p=p) for (name, each), p in zip(found.items(), chances, strict=True)},
    )


def likely_relabelling(run: Run) -> dict[str, str] | None:
    """The exchange of labels that would make the system much better, if there is one.

    It goes by mean recall, which a system that always gives one label cannot gain by.
    """
    said = {item: answer.label for item, answer in run.answers.items()}
    labels = [Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN]
    if two_way := Label.NON_ENTAILMENT in said.values():
        labels = [Label.ENTAILMENT, Label.NON_ENTAILMENT]
    by_gold = grouped(said, lambda item: item.is_positive if two_way else item.label)

    def right(changes: Mapping[Label, Label]) -> set[Item]:
        meant = ((item, changes.get(label, label)) for item, label in said.items())
        return {item for item, label in meant if item.accepts(label, two_way)}

    def recall(changes: Mapping[Label, Label]) -> float:
        found = right(changes)
        return fmean(fmean(item in found for item in items) for items in by_gold.values())

    exchanges = [
        {old: new for old, new in zip(labels, order, strict=True) if old is not new}
        for order in permutations(labels)
    ]
    best = max(sorted(exchanges, key=len), key=recall)
    is_better = recall(best) >= max(_LEAST_RECALL, recall({}) + _LEAST_GAIN)
    if not is_better or len(by_gold) < 2 or len(set(said.values())) < 2:
        return None
    gain = difference(said, right(best), right({}))
    if gain.only_first <= gain.only_second or (gain.p or 0.0) > SIGNIFICANT:
        return None
    return {old.value: new.value for old, new in best.items()}
