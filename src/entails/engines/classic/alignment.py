"""Align, then classify: the two stages of the Stanford and Groundhog systems."""

from collections.abc import Iterator, Sequence

from entails.engines.classic import features
from entails.engines.classic.analysis import Analyser
from entails.engines.classic.classifying import FeatureEngine, Observation
from entails.engines.classic.word_alignment import align


class AlignAndClassify(FeatureEngine):
    name = "alignment"

    @staticmethod
    def observe(analyser: Analyser, pairs: Sequence[Sequence[str]]) -> Iterator[Observation]:
        for alignment in align(analyser, pairs):
            found = {
                **features.shallow_features(alignment.text.passage, alignment.hypothesis.passage),
                **features.coverage_features(alignment),
                **features.structure_features(alignment),
                **features.predicate_features(alignment),
                **features.trigger_features(alignment),
            }
            yield Observation(found, alignment.evidence, alignment.links)
