"""Wang and Neumann's subsequence kernel, over what differs on the paths between keywords."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from entails.engines.classic.base import Example, Setup
from entails.engines.classic.classifiers import Classifier, fit_kernel_machine
from entails.engines.classic.features import predicate_features
from entails.engines.classic.features.coverage import similarity
from entails.engines.classic.features.patterns import entailment_patterns
from entails.engines.classic.matching import Decay, MatchingEngine, normalized
from entails.engines.classic.word_alignment import WordAlignment, align
from entails.engines.engine import Pair
from entails.proof import Judgement


@dataclass(frozen=True)
class SubsequenceSettings:
    decay: Decay = 0.5


@dataclass(frozen=True)
class SubsequenceMachine:
    settings: SubsequenceSettings
    classifier: Classifier


class SubsequenceKernel(MatchingEngine[SubsequenceSettings, SubsequenceMachine]):
    name = "subsequence-kernel"
    settings_type = SubsequenceSettings
    state_type = SubsequenceMachine

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: SubsequenceSettings, seed: int
    ) -> SubsequenceMachine:
        rows = [_features(each, settings) for each in align(setup.analyser, examples)]
        labels = [example.label for example in examples]
        return SubsequenceMachine(settings, fit_kernel_machine(rows, labels, seed))

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        features = partial(_features, settings=self.state.settings)
        return self._align_and_classify(pairs, self.state.classifier, features)


def _features(alignment: WordAlignment, settings: SubsequenceSettings) -> dict[str, float]:
    """The two back-ups, on words and on triples, decide where there is no pattern."""
    return {
        "word back-up": similarity(alignment),
        "triple back-up": predicate_features(alignment)["loose binary overlap"],
        **normalized(entailment_patterns(alignment, settings.decay)),
    }
