"""Agreement between two annotations of the phenomena in each pair (thesis 6.4.1)."""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass, field

from entails.evaluation.matching import refuse

Annotation = Mapping[str, Set[str]]  # the phenomena of each pair, by its id


@dataclass(frozen=True)
class Agreement:
    n: int
    complete: float | None  # the share of pairs with the same phenomena in both
    dice: float | None  # 2C / (A + B) over all the pairs; None where neither names a phenomenon
    labels: dict[str, "Agreement"] = field(default_factory=dict)  # by the pairs' gold labels


def agree(
    first: Annotation, second: Annotation, gold: Mapping[str, str | None] | None = None
) -> Agreement:
    """A pair that an annotation leaves out has no phenomena in it. `gold` lists all the pairs."""
    if gold is None:
        return _over(first.keys() | second.keys(), first, second)
    strays = sorted((first.keys() | second.keys()) - gold.keys())
    refuse(strays, "Some annotated ids are not among the pairs")
    whole = _over(gold, first, second)
    for label in sorted(set(filter(None, gold.values()))):
        whole.labels[label] = _over([id for id in gold if gold[id] == label], first, second)
    return whole


def _over(ids: Collection[str], first: Annotation, second: Annotation) -> Agreement:
    both = [(first.get(id, frozenset()), second.get(id, frozenset())) for id in ids]
    named = sum(len(one) + len(other) for one, other in both)
    common = sum(len(one & other) for one, other in both)
    same = sum(one == other for one, other in both)
    return Agreement(
        len(both), same / len(both) if both else None, 2 * common / named if named else None
    )
