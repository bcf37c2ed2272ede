"""From candidates to rules.

Opposites are said of the same things, and so are verbs that merely share a topic. No count tells
them from paraphrases, so the model reads each candidate and the pivot with the same arguments.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import fmean

from entails.acquisition.corpus.instances import Candidate, Instance, Instances
from entails.acquisition.corpus.templates import inverted, predicate, sentence, words_of
from entails.acquisition.mined_rule import MinedRule
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.neural import NliModel, Scores

_TRIED_PER_RULE = 5  # candidates, for each rule that is wanted
_MIN_TRIED = 50
_EXAMPLES = 2  # of each side
_LIKELY = 0.8
_MUTUAL = 0.95  # the model is quick to find that near words entail each other both ways
_OPPOSED = 0.3


def vetted(
    pivot: str,
    candidates: Iterable[Candidate],
    instances: Instances,
    method: str,
    model: NliModel,
    top: int,
) -> Iterator[MinedRule]:
    """In the method's own order."""
    tried = islice(others(pivot, candidates), max(_TRIED_PER_RULE * top, _MIN_TRIED))
    rules = (_rule(pivot, each, instances, method, model) for each in tried)
    return islice(filter(None, rules), top)


def others(pivot: str, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    """ "X cut cost of Y" is only the pivot "X cut Y" with a longer object."""
    ours = words_of(pivot)
    return (each for each in candidates if words_of(each.template)[: len(ours)] != ours)


def _rule(
    pivot: str, candidate: Candidate, instances: Instances, method: str, model: NliModel
) -> MinedRule | None:
    template, is_inverted = candidate.template, candidate.is_inverted
    if not is_inverted and _are_antonyms(pivot, template):
        return None
    theirs = _typical(instances[template], instances[pivot], is_inverted)
    ours = _typical(instances[pivot], theirs, is_inverted)
    pairs = [_restated(each, pivot, is_inverted) for each in theirs]
    pairs += [_restated(each, template, is_inverted) for each in ours]
    scores = model.predict(pairs)
    inward, outward = _entailment(scores[: len(theirs)]), _entailment(scores[len(theirs) :])
    if fmean(each.contradiction for each in scores) > _OPPOSED:
        return None
    is_narrower = inward >= outward if candidate.is_narrower is None else candidate.is_narrower
    is_mutual = candidate.is_narrower is None and min(inward, outward) >= _MUTUAL
    probability = min(inward, outward) if is_mutual else inward if is_narrower else outward
    if probability < _LIKELY:
        return None
    order = 1 if is_narrower or is_mutual else -1
    source, target = (inverted(template) if is_inverted else template, pivot)[::order]
    shown = [pair[::order] for pair in zip(theirs, ours, strict=False)]
    documents = dict.fromkeys(each.place.document for pair in shown for each in pair)
    return MinedRule(
        source=source,
        target=target,
        relation=Relation.EQUIVALENCE if is_mutual else Relation.FORWARD,
        probability=probability,
        method=method,
        frequency=len(instances[template]),
        sources=tuple({"document": name} for name in documents),
        examples=tuple((one.place.sentence, other.place.sentence) for one, other in shown),
    )


def _are_antonyms(one: str, other: str) -> bool:
    """ "X precede Y" and "X follow Y", but not "X buy from Y" and "X sell to Y"."""
    words = predicate(one), predicate(other)
    is_parallel = one.replace(*words, 1) == other
    return is_parallel and any(lexicon.opposition(*words, pos) for pos in "va")


def _typical(
    instances: Sequence[Instance], rivals: Sequence[Instance], is_inverted: bool
) -> list[Instance]:
    """Those whose fillers the other template has too, since they show the sense that is shared."""
    pairs = {each.heads[::-1] if is_inverted else each.heads for each in rivals}
    xs, ys = map(set, zip(*pairs, strict=True))

    def rank(each: Instance) -> tuple[int, int]:
        shared = (each.heads in pairs) + (each.x.head in xs) + (each.y.head in ys)
        return -shared, len(each.place.sentence)

    distinct: dict[tuple[str, str], Instance] = {}
    for each in sorted(instances, key=rank):
        distinct.setdefault(each.heads, each)
    return list(distinct.values())[:_EXAMPLES]


def _restated(instance: Instance, template: str, is_inverted: bool) -> tuple[str, str]:
    x, y = instance.x, instance.y
    subject, other = (y, x) if is_inverted else (x, y)
    return (
        sentence(instance.template, x.text, y.text, x.is_plural),
        sentence(template, subject.text, other.text, subject.is_plural),
    )


def _entailment(scores: Sequence[Scores]) -> float:
    return min(each.entailment for each in scores)
