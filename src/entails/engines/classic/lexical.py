"""The probabilistic lexical model of Glickman and of Shnarch.

The text entails the hypothesis if it entails each of its words. Every link to a word is a chance
of that, and the chance is the reliability of the link's resource, which is learned.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from entails.engines.classic.base import Example, Setup
from entails.engines.classic.classifiers import Classifier
from entails.engines.classic.classifying import ClassifyingEngine, Observation
from entails.engines.classic.features.triggers import negation_features
from entails.engines.classic.fitting import fit_classifier
from entails.engines.classic.word_alignment import WordAlignment, align
from entails.engines.classic.word_alignment.resources import STRENGTHS
from entails.engines.classic.word_alignment.words import SORTS, sort_of
from entails.engines.engine import Pair
from entails.extras import need
from entails.odds import Array
from entails.proof import Judgement, Label

Combination = Literal["noisy-or", "best"]  # of a word's links: Shnarch's way, or Glickman's

# A word may also follow with no link at all, and a verb more easily than a name.
SOURCES = (*STRENGTHS, *(f"unlinked {sort}" for sort in SORTS))
_BOUNDS = (0.001, 0.999)
_CLASHES = ("only the text denies", "only the hypothesis denies", "only an antonym differs")


@dataclass(frozen=True)
class LexicalSettings:
    combine: Combination = "noisy-or"


@dataclass(frozen=True)
class LexicalModel:
    combine: Combination
    reliabilities: dict[str, float]
    classifier: Classifier  # turns the model's probability into a label

    def __post_init__(self) -> None:
        if not all(0 < self.reliabilities.get(source, 0) < 1 for source in SOURCES):
            raise ValueError("each resource needs a reliability between 0 and 1")


class Lexical(ClassifyingEngine[LexicalSettings, LexicalModel]):
    name = "lexical"
    settings_type = LexicalSettings
    state_type = LexicalModel

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: LexicalSettings, seed: int
    ) -> LexicalModel:
        need("classic", "Training", "scipy")
        seen = [(_sources(each), _clashes(each)) for each in align(setup.analyser, examples)]
        labels = [example.label for example in examples]
        learned = fit_reliabilities([sources for sources, _ in seen], labels, settings.combine)
        rows = [
            _features(word_chances(sources, learned, settings.combine)) | clashes
            for sources, clashes in seen
        ]
        reliabilities = dict(zip(SOURCES, learned.tolist(), strict=True))
        return LexicalModel(
            settings.combine, reliabilities, fit_classifier(rows, labels, seed=seed)
        )

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return list(map(self._decide, pairs, align(self.setup.analyser, pairs)))

    def _decide(self, pair: Pair, alignment: WordAlignment) -> Judgement:
        reliabilities = np.array([self.state.reliabilities[source] for source in SOURCES])
        chances = word_chances(_sources(alignment), reliabilities, self.state.combine)
        links = [
            replace(link, strength=chance)
            for link, chance in zip(alignment.links, chances.tolist(), strict=True)
        ]
        features = _features(chances) | _clashes(alignment)
        seen = Observation(features, alignment.evidence, tuple(links), float(chances.prod()))
        return self._classify(pair, seen, self.state.classifier)


def word_chances(sources: Array, reliabilities: Array, combine: Combination) -> Array:
    """That each word is entailed. `sources` has a row for each, with a 1 for each of its links."""
    chances = sources * reliabilities
    found: Array = chances.max(axis=1) if combine == "best" else 1 - (1 - chances).prod(axis=1)
    return found


def fit_reliabilities(
    pairs: Sequence[Array], labels: Sequence[Label], combine: Combination
) -> Array:
    """By maximum likelihood. Only pairs have labels: which of their links are right is hidden."""
    from scipy.optimize import minimize

    kinds, kind = np.unique(np.vstack(pairs), axis=0, return_inverse=True)  # of words, by links
    owner = np.repeat(np.arange(len(pairs)), [len(each) for each in pairs])
    entails = np.array([label is Label.ENTAILMENT for label in labels])

    def loss(reliabilities: Array) -> float:
        logs = np.log(word_chances(kinds, reliabilities, combine))[kind.ravel()]
        totals = np.minimum(np.bincount(owner, logs, len(pairs)), -1e-9)
        likelihood = np.where(entails, totals, np.log(-np.expm1(totals))).sum()
        # As if each resource had been right once and wrong once.
        return float(-likelihood - np.log(reliabilities * (1 - reliabilities)).sum())

    found: Array = minimize(loss, np.full(len(SOURCES), 0.5), bounds=[_BOUNDS] * len(SOURCES)).x
    return found.round(4)


def _sources(alignment: WordAlignment) -> Array:
    found = np.zeros((len(alignment.targets), len(SOURCES)))
    for row, target in zip(found, alignment.targets, strict=True):
        is_linked = target in alignment.matches
        resources = [match.resource for match in alignment.candidates[target] if is_linked]
        for source in resources or [f"unlinked {sort_of(target)}"]:
            row[SOURCES.index(source)] = 1
    return found


def _features(chances: Array) -> dict[str, float]:
    """The product favours a short hypothesis, and the geometric mean makes up for that."""
    mean = np.exp(np.log(chances).sum() / max(1, len(chances)))
    return {"chance of all words": float(chances.prod()), "chance of a word": float(mean)}


def _clashes(alignment: WordAlignment) -> dict[str, float]:
    """The model itself knows nothing of contradiction."""
    found = negation_features(alignment)
    return {name: found[name] for name in _CLASHES}
