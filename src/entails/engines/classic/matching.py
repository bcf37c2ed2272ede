"""What the engines that classify a pair by its features share."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from entails.engines.classic.analysis import AnalysedSentence
from entails.engines.classic.base import ClassicEngine, Settings, State
from entails.engines.classic.classifiers import Classifier, Features, Kind
from entails.engines.classic.word_alignment import WordAlignment, align
from entails.engines.engine import Pair
from entails.proof import Judgement, Link, Workings

Decay = Annotated[float, Field(gt=0, le=1)]
_KERNEL_LENGTH = 0.5  # any longer, and it would drown the lexical similarity beside it


@dataclass(frozen=True)
class ClassifierChoice:
    classifier: Kind = "logistic"


@dataclass(frozen=True)
class Classifying:
    classifier: Classifier


class MatchingEngine(ClassicEngine[Settings, State]):
    def _align_and_classify(
        self,
        pairs: Sequence[Pair],
        classifier: Classifier,
        features: Callable[[WordAlignment], Features],
    ) -> list[Judgement]:
        return [
            self._classify(pair, classifier, features(each), each.evidence, each.links)
            for pair, each in zip(pairs, align(self.setup.analyser, pairs), strict=True)
        ]

    def _classify(
        self,
        pair: Pair,
        classifier: Classifier,
        features: Features,
        evidence: Iterable[AnalysedSentence],
        links: tuple[Link, ...] = (),
        score: float | None = None,
    ) -> Judgement:
        probabilities = classifier.probabilities(features)
        workings = Workings(
            confidence=max(probabilities.values()),
            score=score,
            alignment=links,
            features=classifier.explain(features),
        )
        spans = sorted((sentence.span for sentence in evidence), key=lambda span: span.start)
        return self._judgement(*pair, probabilities, workings, spans)


def normalized(features: Features) -> dict[str, float]:
    """At one length, so that a kernel does not favour long sentences."""
    length = math.hypot(*features.values())
    return {name: _KERNEL_LENGTH * value / length for name, value in features.items()}
