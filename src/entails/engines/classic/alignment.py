"""Align, then classify: the two stages of the Stanford and Groundhog systems."""

from collections.abc import Sequence

from entails.engines.classic.base import Example, Setup
from entails.engines.classic.classifiers import fit_classifier
from entails.engines.classic.features import (
    coverage_features,
    predicate_features,
    shallow_features,
    structure_features,
    trigger_features,
)
from entails.engines.classic.matching import ClassifierChoice, Classifying, MatchingEngine
from entails.engines.classic.word_alignment import WordAlignment, align
from entails.engines.engine import Pair
from entails.proof import Judgement


class AlignAndClassify(MatchingEngine[ClassifierChoice, Classifying]):
    name = "alignment"
    settings_type = ClassifierChoice
    state_type = Classifying

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: ClassifierChoice, seed: int
    ) -> Classifying:
        rows = [_features(alignment) for alignment in align(setup.analyser, examples)]
        labels = [example.label for example in examples]
        return Classifying(fit_classifier(rows, labels, settings.classifier, seed))

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return self._align_and_classify(pairs, self.state.classifier, _features)


def _features(alignment: WordAlignment) -> dict[str, float]:
    return {
        **shallow_features(alignment.text.passage, alignment.hypothesis.passage),
        **coverage_features(alignment),
        **structure_features(alignment),
        **predicate_features(alignment),
        **trigger_features(alignment),
    }
