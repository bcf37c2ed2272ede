"""`edits-linear` and `edits-sequential`: NEG, COREF, LEX and the backup, each with a weight.

A component finds the cheapest script by its own lines and the backup's, and keeps the edits that
its own lines priced. So its distance is 0 where its phenomenon plays no part.
"""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from entails.engines.classic.base import Example, Setup
from entails.engines.classic.edits.comparison import Comparison
from entails.engines.classic.edits.distance import Floats
from entails.engines.classic.edits.engine import Edits, Outcome, Settings, State, starting_model
from entails.engines.classic.edits.scheme import COMPONENTS
from entails.engines.classic.edits.scripts import Edit, cheapest_script, rewriting_cost
from entails.engines.classic.edits.tuning import Search, learn_boundary
from entails.proof import Feature, Label

# Only their ratios matter, so the backup's stays at 1.
_WEIGHT_RANGES = np.array([(1.0, 1.0) if name == "backup" else (0.05, 4.0) for name in COMPONENTS])


class _Combination(Edits):
    is_english_only = True
    is_sequential: ClassVar[bool]

    def __init__(self, setup: Setup, state: State) -> None:
        if state.weights.keys() != set(COMPONENTS):
            raise ValueError(f"it needs a weight for each of {', '.join(COMPONENTS)}")
        super().__init__(setup, state)

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: Settings, seed: int
    ) -> State:
        model = starting_model(setup, settings, seed)
        entails = np.array([example.label is Label.ENTAILMENT for example in examples])
        starts: list[int] = []
        rows: list[Floats] = []
        for windows in model.compare(setup.analyser, examples):
            starts.append(len(rows))
            rows += (_distances(*cls._script(pair)) for pair in windows)
        distances = np.array(rows)

        def scores(weights: Floats) -> Floats:
            return np.minimum.reduceat(distances @ weights, starts)

        search = Search(settings.optimizer, settings.population, settings.generations, seed)
        weights = search.best(scores, entails, np.ones(len(COMPONENTS)), _WEIGHT_RANGES)
        named = dict(zip(COMPONENTS, weights.tolist(), strict=True))
        return State(model, learn_boundary(scores(weights), entails), named)

    @classmethod
    def _script(cls, pair: Comparison) -> tuple[list[Edit], float]:
        """The edits of all components, and the cost that their distances are shares of."""
        script: list[Edit] = []
        for component in COMPONENTS:
            grid = pair.grid({component, "backup"})
            settled = script if cls.is_sequential or component == "backup" else ()
            found = cheapest_script(pair, grid, settled)
            script += (edit for edit in found if edit.line.component == component)
        return script, rewriting_cost(pair, grid)  # the backup comes last

    def _outcome(self, pair: Comparison) -> Outcome:
        script, whole = self._script(pair)
        weights = self.state.weights
        script = [edit._replace(cost=edit.cost * weights[edit.line.component]) for edit in script]
        return Outcome(sum(edit.cost for edit in script) / whole, pair, script)

    def _features(self, outcome: Outcome, entails: bool) -> tuple[Feature, ...]:
        """Each component's part of the score. Any distance speaks against entailment."""
        total = sum(edit.cost for edit in outcome.script) or 1.0
        parts = (_distances(outcome.script, total) * outcome.score).tolist()
        return tuple(
            Feature(name.upper(), part, 0.0 - part if entails else part)
            for name, part in zip(COMPONENTS, parts, strict=True)
        )


class LinearEdits(_Combination):
    """Each component reads the pair as it was given, and the backup takes what none dealt with."""

    name = "edits-linear"
    is_sequential = False


class SequentialEdits(_Combination):
    """Each component gets only the words that those before it have left."""

    name = "edits-sequential"
    is_sequential = True


def _distances(script: Sequence[Edit], whole: float) -> Floats:
    costs = [sum(e.cost for e in script if e.line.component == name) for name in COMPONENTS]
    return np.array([cost / whole for cost in costs])
