"""The two baselines (Cabrio 2011, 8.3.2), and what the gold itself shows (8.4)."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from statistics import fmean

from entails.evaluation.diagnosis.results import Cooccurrence, Overlap
from entails.evaluation.diagnosis.sample import Item, Run, Sample, grouped, in_cascade_order
from entails.formats import Prediction
from entails.proof import Label
from entails.render.marking import words_of

NAMES = _OVERLAP, _BIAS = "word overlap", "linguistic bias"


def word_overlap(item: Item) -> float:
    """The share of the hypothesis's words that the text has."""
    wanted, given = words_of(item.hypothesis), set(words_of(item.text))
    return sum(word in given for word in wanted) / len(wanted) if wanted else 0.0


def overlap_baseline(sample: Sample, overlaps: Mapping[Item, float]) -> Run:
    """Entailment from a threshold up. It is fitted to the originals, if they have both classes."""
    has_both = len({pair.is_positive for pair in sample.pairs}) == 2
    gains: dict[float, int] = defaultdict(int)
    for item in sample.pairs if has_both else sample.items:
        gains[overlaps[item]] += 1 if item.is_positive else -1
    totals, total = {}, 0
    for threshold in sorted({*gains, 1.0}, reverse=True):
        total = totals[threshold] = total + gains[threshold]
    best = max(totals, key=totals.__getitem__)
    says_yes = {item: overlaps[item] >= best for item in sample.items}
    return _run(_OVERLAP, f"baseline:word-overlap|threshold:{best:.3f}", says_yes)


def bias_baseline(sample: Sample) -> Run:
    """It is told a pair's phenomena, and denies entailment if one of them is mostly negative."""
    leads: Counter[str] = Counter()
    for item in sample.derived:
        leads[item.phenomenon] += 1 if item.is_positive else -1
    says_yes = {
        item: all(leads[part.phenomenon] >= 0 for part in sample.decomposed.get(item, [item]))
        for item in sample.items
    }
    return _run(_BIAS, "baseline:linguistic-bias", says_yes)


def _run(name: str, signature: str, says_yes: Mapping[Item, bool]) -> Run:
    answers = {
        item: Prediction(item.id, Label.ENTAILMENT if yes else Label.NON_ENTAILMENT)
        for item, yes in says_yes.items()
    }
    return Run(name, signature, answers, two_way=True, is_baseline=True)


def overlap_by_label(items: list[Item], overlaps: Mapping[Item, float]) -> dict[str, Overlap]:
    groups = grouped(items, lambda item: item.label)
    return {
        label.value: Overlap(len(groups[label]), fmean(overlaps[item] for item in groups[label]))
        for label in Label
        if label in groups
    }


def cooccurrence(sample: Sample) -> dict[str, Cooccurrence]:
    """Table 8.5: for each phenomenon that decides a contradiction, the others in those pairs."""
    others: dict[str, list[set[str]]] = defaultdict(list)
    for pair, parts in sample.decomposed.items():
        if pair.label is Label.CONTRADICTION:
            deciding = {each.phenomenon: each for each in parts if each.label is pair.label}
            for name, part in deciding.items():
                others[name].append({each.phenomenon for each in parts if each is not part})
    return {
        name: Cooccurrence(
            len(others[name]),
            dict(Counter(each for found in others[name] for each in sorted(found)).most_common()),
        )
        for name in in_cascade_order(others)
    }
