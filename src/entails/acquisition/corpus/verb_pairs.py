"""Glickman's verb pairs: two sentences with the same subject and object may tell of one event."""

import math
from collections import Counter, defaultdict
from itertools import product

from entails.acquisition.corpus.instances import Candidate, Instance, Instances, ranked
from entails.acquisition.corpus.templates import words_of
from entails.documents.terms import keys


class VerbPairs:
    def __init__(self, instances: Instances) -> None:
        self._instances = instances
        self._by_heads: dict[tuple[str, str], list[Instance]] = defaultdict(list)
        self._counts: Counter[tuple[int, str]] = Counter()
        self._size = 0
        for template, some in instances.items():
            for each in some:
                self._counts.update(_components(each))
                self._size += 1
                if is_verb(template):
                    self._by_heads[each.heads].append(each)

    def similar(self, pivot: str) -> list[Candidate]:
        ours: dict[tuple[str, str], list[Instance]] = defaultdict(list)
        for each in self._instances[pivot]:
            ours[each.heads].append(each)
        scores: dict[str, float] = defaultdict(float)
        for heads, some in ours.items():
            best: dict[str, float] = defaultdict(float)  # an event told often is still one event
            for one, other in product(some, self._by_heads.get(heads, ())):
                if other.template != pivot and other.place.sentence != one.place.sentence:
                    best[other.template] = max(best[other.template], self._surprise(one, other))
            for template, surprise in best.items():
                scores[template] += surprise
        return ranked(Candidate(each, False, score) for each, score in scores.items() if score)

    def _surprise(self, one: Instance, other: Instance) -> float:
        """Minus the logarithm of the chance that these two verbs ever share so much by accident."""
        shared = _components(one) & _components(other)
        chance = math.prod(sorted(self._counts[each] / self._size for each in shared))
        tries = len(self._instances[one.template]) * len(self._instances[other.template])
        return -math.log(-math.expm1(-tries * chance)) if chance else 0.0


def is_verb(template: str) -> bool:
    """With a particle or a preposition at most."""
    words = words_of(template)
    return words[0] != "is" and len(words) <= 2


def _components(instance: Instance) -> set[tuple[int, str]]:
    fillers = enumerate((instance.x, instance.y))
    return {(slot, key) for slot, each in fillers for key in keys(each.text) or [each.head]}
