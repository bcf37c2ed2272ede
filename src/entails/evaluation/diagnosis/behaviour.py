"""Each component alone: is it neutral, positive and negative where it should be?

These are Tables 5.1 to 5.3 of Cabrio 2011, with the gold taken from the atomic pairs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from entails.engines import ProofEngine
from entails.engines.proof.case import Case
from entails.engines.proof.search import derive
from entails.evaluation.diagnosis.results import Behaviour, Detection
from entails.evaluation.diagnosis.sample import Item, Progress, Sample, in_cascade_order
from entails.evaluation.diagnosis.statistics import ratio
from entails.evaluation.diagnosis.toolkits import Subset, Watched
from entails.proof import Phenomenon

CHUNK = 64  # pairs, whose parses all stay in the parser's cache
Signs = dict[str, bool]  # the phenomena in a pair, and whether each keeps entailment
Outcomes = Counter[tuple[bool | None, bool | None]]  # gold, then found; None is neutral


def behaviours(
    engine: ProofEngine, sample: Sample, progress: Progress
) -> dict[str, dict[str, Behaviour]]:
    """On the originals whose phenomena are known, and on the atomic pairs."""
    parts = {"pairs": sample.decomposed, "atomic": {item: [item] for item in sample.atomic}}
    items = [item for part in parts.values() for item in part]
    with progress(_findings(engine, items), "Running each component", len(items)) as findings:
        found = dict(zip(items, findings, strict=True))
    handled = {name for each in engine.toolkit.components for name in each.phenomena}
    handled &= engine.toolkit.phenomena
    result = {}
    for name, part in parts.items():
        outcomes: dict[str, Outcomes] = defaultdict(Counter)
        for item, steps in part.items():
            gold = _gold(steps)
            for phenomenon in (gold.keys() & handled) | found[item].keys():
                outcomes[str(phenomenon)][gold.get(phenomenon), found[item].get(phenomenon)] += 1
        result[name] = {
            each: behaviour(outcomes[each], len(part)) for each in in_cascade_order(outcomes)
        }
    return result


def _gold(steps: Sequence[Item]) -> Signs:
    signs: Signs = {}
    for step in steps:
        signs[step.phenomenon] = signs.get(step.phenomenon, True) and step.is_positive
    return signs


def _findings(engine: ProofEngine, items: Sequence[Item]) -> Iterator[Signs]:
    whole = Subset(engine.toolkit)
    alone = {each: whole.without(whole.phenomena - {each}) for each in whole.phenomena}
    for start in range(0, len(items), CHUNK):
        # Alone, a component can act only if it has an edit for the sentence as it stands.
        watched = Watched(whole, withholds=True)
        pairs = [(item.text, item.hypothesis) for item in items[start : start + CHUNK]]
        for cases in ProofEngine(engine.parser, watched, model=None).investigate(pairs):
            if not cases:
                yield {Phenomenon.IDENTITY: True}
                continue
            used = watched.used[cases[0].evidence.text]
            yield _signs(cases, {each: alone[each] for each in alone if each in used})


def _signs(cases: Sequence[Case], toolkits: Mapping[Phenomenon, Subset]) -> Signs:
    signs: Signs = {}
    for phenomenon, toolkit in toolkits.items():
        for case in cases:
            outcome = derive(case.origins, case.claim, toolkit)
            if outcome and (derivation := outcome.complete or outcome.furthest).moves:
                signs[phenomenon] = signs.get(phenomenon, True) and derivation.relation.entails
    return signs


def behaviour(outcomes: Outcomes, n: int) -> Behaviour:
    """`outcomes` leaves out the pairs, of `n`, on which the component is rightly neutral."""
    missed = sum(count for (_, found), count in outcomes.items() if found is None)
    spurious = sum(count for (gold, _), count in outcomes.items() if gold is None)
    detected = outcomes.total() - missed - spurious

    def of_sign(yes: bool) -> Detection:
        no = not yes
        return _detection(
            outcomes[yes, yes], outcomes[no, yes], outcomes[no, no], outcomes[yes, no]
        )

    neutral = _detection(n - outcomes.total(), missed, detected, spurious)
    return Behaviour(neutral, of_sign(True), of_sign(False))


def _detection(tp: int, fp: int, tn: int, fn: int) -> Detection:
    precision, recall = ratio(tp, tp + fp), ratio(tp, tp + fn)
    accuracy, f1 = ratio(tp + tn, tp + fp + tn + fn), ratio(2 * tp, 2 * tp + fp + fn)
    return Detection(tp, fp, tn, fn, precision, recall, accuracy, f1)
