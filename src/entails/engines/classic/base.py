"""What the classic engines share: each learns a state of plain data, and judges by it."""

import json
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from entails.components import Toolkit
from entails.engines.classic.analysis import Analyser
from entails.engines.engine import Engine
from entails.formats import atomic_output
from entails.knowledge.rules import Rule
from entails.logic import Relation
from entails.proof import Basis, Judgement, Label, Span, Workings
from entails.proof.signature import digest, sign

Settings = TypeVar("Settings")
State = TypeVar("State")
Saved = Mapping[str, Any]  # a trained engine in JSON's types

_RELATIONS = {Label.ENTAILMENT: Relation.FORWARD, Label.CONTRADICTION: Relation.ALTERNATION}


class Example(NamedTuple):
    text: str
    hypothesis: str
    label: Label  # either all are three-way, or all are entailment and non-entailment


@dataclass(frozen=True)
class Setup:
    """What the user's options give an engine."""

    analyser: Analyser
    rules: Sequence[Rule]  # the built-in ones, and those of --rules
    toolkit: Callable[[], Toolkit]  # the components, with those rules
    load: Callable[[str | Saved], Engine]  # another engine: a name, a file, or `saved`


class ClassicEngine(Engine, Generic[Settings, State]):
    name: ClassVar[str]
    settings_type: ClassVar[type]  # a dataclass with defaults, which `train --set` fills
    state_type: ClassVar[type]  # a dataclass of JSON's types
    is_english_only: ClassVar[bool] = True
    reads_rules: ClassVar[bool] = False
    uses_components: ClassVar[bool] = False

    def __init__(self, setup: Setup, state: State) -> None:
        """Raises a ValueError if the parts of a saved state do not fit together."""
        self.setup, self.state = setup, state

    @classmethod
    @abstractmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: Settings, seed: int
    ) -> State: ...

    @cached_property
    def saved(self) -> dict[str, Any]:
        state = TypeAdapter[Any](self.state_type).dump_python(self.state, mode="json")
        analyser = self.setup.analyser
        pipeline = analyser.signature if analyser.pipeline else None  # where the user named one
        return {
            "engine": self.name,
            "language": analyser.language,
            "parser": pipeline,
            "state": state,
        }

    def save(self, path: str | Path) -> None:
        """For `entails.load(path)` and `--engine FILE`."""
        from entails.engines.classic.saving import write_engine

        with atomic_output(path) as stream:
            write_engine(self, stream)

    @cached_property
    def signature(self) -> str:
        learned = digest(json.dumps(self.saved, sort_keys=True))
        parser = self.setup.analyser.signature
        return sign(engine=self.name, parser=parser, state=learned, **self._also_signed())

    def _also_signed(self) -> dict[str, str]:
        """Whatever else the verdicts depend on, such as the content of rule files."""
        return {}

    def prepare(self) -> None:
        self.setup.analyser.analyse([("It works.", "It works.")])

    def _judgement(
        self,
        text: str,
        hypothesis: str,
        probabilities: Mapping[Label, float],
        workings: Workings,
        evidence: Sequence[Span] = (),
    ) -> Judgement:
        """The likeliest label wins. A two-way engine's `non-entailment` is stored as `unknown`."""
        label = max(probabilities, key=probabilities.__getitem__)
        stored = dict.fromkeys(("entailment", "contradiction", "unknown"), 0.0)
        for each, probability in probabilities.items():
            stored["unknown" if each is Label.NON_ENTAILMENT else each.value] += float(probability)
        return Judgement(
            text=text,
            hypothesis=hypothesis,
            label=label,
            relation=_RELATIONS.get(label, Relation.INDEPENDENCE),
            basis=Basis.NONE,
            probabilities=stored,
            evidence=tuple(evidence),
            workings=workings,
            signature=self.signature,
        )
