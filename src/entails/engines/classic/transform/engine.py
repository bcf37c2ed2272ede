import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from entails.analysis.discourse import WORD
from entails.engines.classic.base import ClassicEngine, Example, Setup
from entails.engines.classic.classifiers import Classifier
from entails.engines.classic.fitting import fit_classifier
from entails.engines.classic.transform.costs import CostTable, Pricing, amounts, learn_pricing
from entails.engines.classic.transform.scripts import Change, Costs, Script, cheapest, price
from entails.engines.classic.transform.starts import find_drafts
from entails.engines.engine import Pair
from entails.knowledge.wordlists import WORDS
from entails.odds import softmax
from entails.proof import Judgement, Label, Operation, Workings

_OPPOSING = (
    "negate: sentence",
    "rule: contradicting",
    "substitute: opposite",
    "substitute: number",
)


@dataclass(frozen=True)
class TransformSettings:
    rounds: Annotated[int, Field(ge=1)] = 4  # of finding scripts and refitting their costs
    regularization: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 2.0
    sentences: Annotated[int, Field(ge=1)] = 3  # of the text, that a script may start from


@dataclass(frozen=True)
class TransformState:
    pricing: Pricing
    sentences: Annotated[int, Field(ge=1)]
    otherwise: Label | Classifier  # what a pair is if not an entailment, by the same script


class Transform(ClassicEngine[TransformSettings, TransformState]):
    name = "transform"
    settings_type, state_type = TransformSettings, TransformState
    reads_rules = uses_components = True

    def __init__(self, setup: Setup, state: TransformState) -> None:
        super().__init__(setup, state)
        self._costs = CostTable(state.pricing.costs)

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: TransformSettings, seed: int
    ) -> TransformState:
        pricing, scripts = learn_pricing(
            list(find_drafts(setup, examples, settings.sentences)),
            [_size(each.hypothesis) for each in examples],
            [each.label is Label.ENTAILMENT for each in examples],
            settings.rounds,
            settings.regularization,
        )
        others = [at for at, each in enumerate(examples) if each.label is not Label.ENTAILMENT]
        labels = [examples[at].label for at in others]
        if len(set(labels)) == 1:
            return TransformState(pricing, settings.sentences, labels[0])
        costs = CostTable(pricing.costs)
        rows = [_features(scripts[at], costs) for at in others]
        return TransformState(pricing, settings.sentences, fit_classifier(rows, labels, seed=seed))

    def _also_signed(self) -> dict[str, str]:
        toolkit = self.setup.toolkit()
        parts = {
            "today": toolkit.today.isoformat() if toolkit.today else "",
            "without": ",".join(sorted(toolkit.left_out)),
            "rules": toolkit.signature,
        }
        return {name: value for name, value in parts.items() if value}

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        found = find_drafts(self.setup, pairs, self.state.sentences)
        return [
            self._decide(*pair, cheapest(drafts, self._costs))
            for pair, drafts in zip(pairs, found, strict=True)
        ]

    def _decide(self, text: str, hypothesis: str, script: Script) -> Judgement:
        pricing, otherwise = self.state.pricing, self.state.otherwise
        cost = price(script.changes, self._costs)
        threshold = pricing.threshold + pricing.allowance * _size(hypothesis)
        entailed, rest = softmax(np.array([threshold, cost])).tolist()
        if isinstance(otherwise, Label):
            shares = {otherwise: 1.0}
        else:
            shares = otherwise.probabilities(_features(script, self._costs))
        chances = {Label.ENTAILMENT: entailed} | {k: rest * share for k, share in shares.items()}
        workings = Workings(
            confidence=max(chances.values()),
            score=cost,
            # Entailment has only to beat the likelier of the other labels.
            threshold=threshold - math.log(max(shares.values())),
            operations=tuple(_operation(change, self._costs) for change in script.changes),
        )
        return self._judgement(text, hypothesis, chances, workings, script.evidence)


def _size(hypothesis: str) -> int:
    return sum(word not in WORDS["function"] for word in WORD.findall(hypothesis.lower()))


def _features(script: Script, costs: Costs) -> dict[str, float]:
    """A contradiction is a script that opposes the text, and would otherwise be cheap."""
    rest = price((change for change in script.changes if change.kind not in _OPPOSING), costs)
    opposes = any(change.kind in _OPPOSING for change in script.changes)
    return amounts(script) | {
        "cost of the rest": math.log1p(rest),
        "only opposes": opposes * math.exp(-rest),
    }


def _operation(change: Change, costs: Costs) -> Operation:
    action, _, circumstance = change.kind.partition(": ")
    reason = change.kind.removeprefix("rule: ") if change.rule else circumstance
    cost = price([change], costs)
    return Operation(change.rule or action, change.source, change.target, cost, reason)
