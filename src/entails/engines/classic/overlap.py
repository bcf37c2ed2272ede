"""The word overlap baseline: how much of the hypothesis's wording is in the text."""

from collections.abc import Sequence

from entails.engines.classic.analysis import AnalysedSentence, Passage
from entails.engines.classic.base import Example, Setup
from entails.engines.classic.classifiers import fit_classifier
from entails.engines.classic.features import ngram_features, shallow_features
from entails.engines.classic.features.shallow import closest_sentences, keys
from entails.engines.classic.matching import ClassifierChoice, Classifying, MatchingEngine
from entails.engines.classic.word_alignment import read_excerpts
from entails.engines.classic.word_alignment.words import content
from entails.engines.engine import Pair
from entails.proof import Judgement


class Overlap(MatchingEngine[ClassifierChoice, Classifying]):
    name = "overlap"
    settings_type = ClassifierChoice
    state_type = Classifying

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: ClassifierChoice, seed: int
    ) -> Classifying:
        rows = [_features(*passages) for passages in read_excerpts(setup.analyser, examples)]
        labels = [example.label for example in examples]
        return Classifying(fit_classifier(rows, labels, settings.classifier, seed))

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [
            self._classify(pair, self.state.classifier, _features(*each), _evidence(*each))
            for pair, each in zip(pairs, read_excerpts(self.setup.analyser, pairs), strict=True)
        ]


def _features(text: Passage, hypothesis: Passage) -> dict[str, float]:
    return shallow_features(text, hypothesis) | ngram_features(text, hypothesis)


def _evidence(text: Passage, hypothesis: Passage) -> list[AnalysedSentence]:
    """The closest sentence, and the first to supply each word that it lacks."""
    wanted, found = set(keys(content(hypothesis.words))), []
    for sentence in (*closest_sentences(text, hypothesis), *text.sentences):
        if supplied := wanted.intersection(keys(sentence.words)):
            found.append(sentence)
            wanted -= supplied
    return found
