"""`edits`: a pair is an entailment if the text is cheap to edit into the hypothesis."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, ClassVar, NamedTuple

import numpy as np
from pydantic import Field

from entails.engines.classic.analysis import Analyser
from entails.engines.classic.base import ClassicEngine, Example, Setup
from entails.engines.classic.edits.comparison import Comparison
from entails.engines.classic.edits.lsa import lsa_rules
from entails.engines.classic.edits.rules import RuleTable, tables_of
from entails.engines.classic.edits.scheme import SCHEMES, Component, Cost, Scheme, read_scheme
from entails.engines.classic.edits.scoring import Scorer
from entails.engines.classic.edits.scripts import (
    Edit,
    cheapest_script,
    evidence,
    operations,
    rewriting_cost,
)
from entails.engines.classic.edits.terms import Algorithm, forests
from entails.engines.classic.edits.tuning import Boundary, Optimizer, Search, learn_boundary
from entails.engines.engine import Pair
from entails.errors import InputError
from entails.proof import Feature, Judgement, Label, Workings
from entails.proof.signature import digest

_BATCH = 256  # pairs whose trees are in memory at once


@dataclass(frozen=True)
class Settings:
    algorithm: Algorithm | None = None  # tree in English, token in other languages
    scheme: Path | None = None
    optimizer: Optimizer = "swarm"
    population: Annotated[int, Field(ge=4, le=1000)] = 20
    generations: Annotated[int, Field(ge=1)] = 20
    lsa: Path | None = None  # a corpus
    lsa_dimensions: Annotated[int, Field(ge=2)] = 100
    lsa_threshold: Annotated[float, Field(ge=0.01, le=1)] = 0.8


@dataclass(frozen=True)
class Model:
    """All that a distance depends on."""

    algorithm: Algorithm
    scheme: Scheme
    rules: tuple[RuleTable, ...]

    def compare(
        self, analyser: Analyser, pairs: Sequence[Sequence[str]]
    ) -> Iterator[Iterator[Comparison]]:
        """For each pair, a comparison for each window of its text."""
        for start in range(0, len(pairs), _BATCH):
            for text, hypothesis in analyser.analyse(pairs[start : start + _BATCH]):
                windows = forests(text, hypothesis, self.algorithm)
                yield (Comparison(*window, self.scheme, self.rules) for window in windows)


@dataclass(frozen=True)
class State:
    model: Model
    boundary: Boundary
    weights: dict[Component, Cost] = field(default_factory=dict)  # of a combination


class Outcome(NamedTuple):
    score: float
    pair: Comparison
    script: list[Edit]


class Edits(ClassicEngine[Settings, State]):
    name: ClassVar[str] = "edits"
    settings_type = Settings
    state_type = State
    is_english_only = False
    reads_rules = True

    def __init__(self, setup: Setup, state: State) -> None:
        super().__init__(setup, state)
        model = state.model
        self._added = tuple(table for table in tables_of(setup.rules) if table not in model.rules)
        self._model = replace(model, rules=(*model.rules, *self._added))

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: Settings, seed: int
    ) -> State:
        model = starting_model(setup, settings, seed)
        entails = np.array([example.label is Label.ENTAILMENT for example in examples])
        search = Search(settings.optimizer, settings.population, settings.generations, seed)
        scorer, lines = Scorer(model.compare(setup.analyser, examples)), model.scheme.lines
        ranges = np.array([line.tune or (line.cost, line.cost) for line in lines])
        costs = search.best(scorer.scores, entails, np.array([line.cost for line in lines]), ranges)
        tuned = replace(model, scheme=model.scheme.with_costs(costs.tolist()))
        return State(tuned, learn_boundary(scorer.scores(costs), entails))

    def _also_signed(self) -> dict[str, str]:
        return {"rules": digest(ascii(self._added))} if self._added else {}

    def prepare(self) -> None:
        self.judge("It works.", "It works.")

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        compared = self._model.compare(self.setup.analyser, pairs)
        best = (min(map(self._outcome, each), key=lambda found: found.score) for each in compared)
        return [self._verdict(pair, outcome) for pair, outcome in zip(pairs, best, strict=True)]

    def _outcome(self, pair: Comparison) -> Outcome:
        grid = pair.grid()
        script = cheapest_script(pair, grid)
        return Outcome(sum(edit.cost for edit in script) / rewriting_cost(pair, grid), pair, script)

    def _features(self, outcome: Outcome, entails: bool) -> tuple[Feature, ...]:
        return ()

    def _verdict(self, pair: Pair, outcome: Outcome) -> Judgement:
        chance = self.state.boundary.chance(outcome.score)
        workings = Workings(
            confidence=max(chance, 1 - chance),
            score=outcome.score,
            threshold=self.state.boundary.threshold,
            operations=operations(outcome.pair, outcome.script, bool(self.state.weights)),
            features=self._features(outcome, chance >= 0.5),
        )
        chances = {Label.ENTAILMENT: chance, Label.NON_ENTAILMENT: 1 - chance}
        return self._judgement(*pair, chances, workings, evidence(outcome.pair, outcome.script))


def starting_model(setup: Setup, settings: Settings, seed: int) -> Model:
    is_english = setup.analyser.language == "en"
    if settings.algorithm == "tree" and not is_english:
        raise InputError("Only English has trees. For another language, use algorithm=token.")
    shipped = SCHEMES / ("english.toml" if is_english else "other-languages.toml")
    scheme, rules = read_scheme(settings.scheme or shipped), tables_of(setup.rules)
    if settings.lsa:
        rules += (lsa_rules(settings.lsa, settings.lsa_dimensions, settings.lsa_threshold, seed),)
    return Model(settings.algorithm or ("tree" if is_english else "token"), scheme, rules)
