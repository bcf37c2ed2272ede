"""Zanzotto and Moschitti's cross-pair kernel: pairs are alike if they are rewritten alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from entails.engines.classic.base import Example, Setup
from entails.engines.classic.classifiers import Classifier, fit_kernel_machine
from entails.engines.classic.features.coverage import similarity
from entails.engines.classic.features.fragments import tree_fragments
from entails.engines.classic.matching import Decay, MatchingEngine, normalized
from entails.engines.classic.word_alignment import WordAlignment, align
from entails.engines.engine import Pair
from entails.proof import Judgement


@dataclass(frozen=True)
class TreeSettings:
    # What is added to the lexical kernel: trees with placeholders, plain trees, or nothing.
    kernel: Literal["cross-pair", "trees", "lexical"] = "cross-pair"
    decay: Decay = 0.6


@dataclass(frozen=True)
class TreeMachine:
    settings: TreeSettings
    classifier: Classifier


class TreeKernel(MatchingEngine[TreeSettings, TreeMachine]):
    name = "tree-kernel"
    settings_type = TreeSettings
    state_type = TreeMachine

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: TreeSettings, seed: int
    ) -> TreeMachine:
        rows = [_features(each, settings) for each in align(setup.analyser, examples)]
        return TreeMachine(settings, fit_kernel_machine(rows, [e.label for e in examples], seed))

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        features = partial(_features, settings=self.state.settings)
        return self._align_and_classify(pairs, self.state.classifier, features)


def _features(alignment: WordAlignment, settings: TreeSettings) -> dict[str, float]:
    lexical = {"lexical similarity": similarity(alignment)}
    if settings.kernel == "lexical":
        return lexical
    found = tree_fragments(alignment, settings.decay, settings.kernel == "cross-pair")
    return lexical | normalized(found)
