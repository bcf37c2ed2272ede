"""The word overlap baseline: how much of the hypothesis's wording is in the text."""

from collections.abc import Iterator, Sequence

from entails.engines.classic.analysis import AnalysedSentence, Analyser, Passage
from entails.engines.classic.classifying import FeatureEngine, Observation
from entails.engines.classic.features import ngram_features, shallow_features
from entails.engines.classic.features.shallow import closest_sentences, keys
from entails.engines.classic.word_alignment import read_excerpts
from entails.engines.classic.word_alignment.words import content


class Overlap(FeatureEngine):
    name = "overlap"

    @staticmethod
    def observe(analyser: Analyser, pairs: Sequence[Sequence[str]]) -> Iterator[Observation]:
        for text, hypothesis in read_excerpts(analyser, pairs):
            features = shallow_features(text, hypothesis) | ngram_features(text, hypothesis)
            yield Observation(features, _evidence(text, hypothesis))


def _evidence(text: Passage, hypothesis: Passage) -> list[AnalysedSentence]:
    """The closest sentence, and the first to supply each word that it lacks."""
    wanted, found = set(keys(content(hypothesis.words))), []
    for sentence in (*closest_sentences(text, hypothesis), *text.sentences):
        if supplied := wanted.intersection(keys(sentence.words)):
            found.append(sentence)
            wanted -= supplied
    return found
