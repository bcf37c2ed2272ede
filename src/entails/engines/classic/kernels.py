"""The kernel machines. The settings of each say which space a pair is put in."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from entails.engines.classic.base import Example, Setup
from entails.engines.classic.classifiers import Classifier, Features
from entails.engines.classic.classifying import ClassifyingEngine, Observation
from entails.engines.classic.features import predicate_features
from entails.engines.classic.features.coverage import similarity
from entails.engines.classic.features.fragments import tree_fragments
from entails.engines.classic.features.patterns import entailment_patterns
from entails.engines.classic.fitting import fit_kernel_machine
from entails.engines.classic.word_alignment import WordAlignment, align
from entails.engines.engine import Pair
from entails.proof import Judgement

Decay = Annotated[float, Field(gt=0, le=1)]
_KERNEL_LENGTH = 0.5  # any longer, and it would drown the lexical similarity beside it


@dataclass(frozen=True)
class TreeSettings:
    # What is added to the lexical kernel: trees with placeholders, plain trees, or nothing.
    kernel: Literal["cross-pair", "trees", "lexical"] = "cross-pair"
    decay: Decay = 0.6

    def features(self, alignment: WordAlignment) -> Features:
        lexical = {"lexical similarity": similarity(alignment)}
        if self.kernel == "lexical":
            return lexical
        fragments = tree_fragments(alignment, self.decay, self.kernel == "cross-pair")
        return lexical | _normalized(fragments)


@dataclass(frozen=True)
class SubsequenceSettings:
    decay: Decay = 0.5

    def features(self, alignment: WordAlignment) -> Features:
        """The two back-ups, on words and on triples, decide where there is no pattern."""
        return {
            "word back-up": similarity(alignment),
            "triple back-up": predicate_features(alignment)["loose binary overlap"],
            **_normalized(entailment_patterns(alignment, self.decay)),
        }


Space = TypeVar("Space", bound=TreeSettings | SubsequenceSettings)


@dataclass(frozen=True)
class Machine(Generic[Space]):
    settings: Space
    classifier: Classifier


class _Kernel(ClassifyingEngine[Space, Machine[Space]]):
    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: Space, seed: int
    ) -> Machine[Space]:
        rows = [settings.features(each) for each in align(setup.analyser, examples)]
        labels = [example.label for example in examples]
        return Machine(settings, fit_kernel_machine(rows, labels, seed))

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return list(map(self._decide, pairs, align(self.setup.analyser, pairs)))

    def _decide(self, pair: Pair, alignment: WordAlignment) -> Judgement:
        features = self.state.settings.features(alignment)
        seen = Observation(features, alignment.evidence, alignment.links)
        return self._classify(pair, seen, self.state.classifier)


class TreeKernel(_Kernel[TreeSettings]):
    """Zanzotto and Moschitti's cross-pair kernel: pairs are alike if they are rewritten alike."""

    name = "tree-kernel"
    settings_type, state_type = TreeSettings, Machine[TreeSettings]


class SubsequenceKernel(_Kernel[SubsequenceSettings]):
    """Wang and Neumann's kernel, over what differs on the paths between keywords."""

    name = "subsequence-kernel"
    settings_type, state_type = SubsequenceSettings, Machine[SubsequenceSettings]


def _normalized(features: Features) -> dict[str, float]:
    """At one length, so that a kernel does not favour long sentences."""
    length = math.hypot(*features.values())
    return {name: _KERNEL_LENGTH * value / length for name, value in features.items()}
