"""What the engines that classify a pair by its features share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from entails.engines.classic.analysis import AnalysedSentence, Analyser
from entails.engines.classic.base import ClassicEngine, Example, Settings, Setup, State
from entails.engines.classic.classifiers import Classifier, Features
from entails.engines.classic.fitting import Kind, fit_classifier
from entails.engines.engine import Pair
from entails.proof import Judgement, Link, Workings


class Observation(NamedTuple):
    features: Features
    evidence: Sequence[AnalysedSentence]
    links: tuple[Link, ...] = ()
    score: float | None = None


class ClassifyingEngine(ClassicEngine[Settings, State]):
    def _classify(self, pair: Pair, seen: Observation, classifier: Classifier) -> Judgement:
        probabilities = classifier.probabilities(seen.features)
        workings = Workings(
            confidence=max(probabilities.values()),
            score=seen.score,
            alignment=seen.links,
            features=classifier.explain(seen.features),
        )
        spans = sorted((sentence.span for sentence in seen.evidence), key=lambda span: span.start)
        return self._judgement(*pair, probabilities, workings, spans)


@dataclass(frozen=True)
class ClassifierChoice:
    classifier: Kind = "logistic"


@dataclass(frozen=True)
class Classifying:
    classifier: Classifier


class FeatureEngine(ClassifyingEngine[ClassifierChoice, Classifying]):
    """Its features are fixed, so a classifier is all that it learns."""

    settings_type, state_type = ClassifierChoice, Classifying

    @staticmethod
    @abstractmethod
    def observe(analyser: Analyser, pairs: Sequence[Sequence[str]]) -> Iterator[Observation]: ...

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: ClassifierChoice, seed: int
    ) -> Classifying:
        rows = [seen.features for seen in cls.observe(setup.analyser, examples)]
        labels = [example.label for example in examples]
        return Classifying(fit_classifier(rows, labels, settings.classifier, seed))

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        observed = zip(pairs, self.observe(self.setup.analyser, pairs), strict=True)
        return [self._classify(pair, seen, self.state.classifier) for pair, seen in observed]
