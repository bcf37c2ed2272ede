"""The choices that make an engine, as plain data that can be sent to a worker."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from entails.errors import InputError, ResourceError
from entails.proof import Label
from entails.proof.signature import read_date

if TYPE_CHECKING:
    from entails.components import Toolkit
    from entails.engines import Engine
    from entails.engines.classic.base import ClassicEngine, Saved, Setup
    from entails.knowledge.rules import Rule
    from entails.parallel import SharedPath

ENGINES = ("proof", "rules", "model")


@dataclass(frozen=True)
class Recipe:
    engine: str = "proof"
    model: str | Path | None = None
    parser: str | Path | None = None
    rules: tuple[str | Path, ...] = ()
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    today: str | date | None = None
    device: str = "cpu"
    language: str | None = None  # that of a trained engine, or else English

    def load(
        self, jobs: int = 1, rules: "Sequence[Rule] | None" = None, saved: "Saved | None" = None
    ) -> "Engine":
        """The engine for one of `jobs` processes that share the cores.

        `rules` and `saved` are the content of the user's files, if another process has read them.
        """
        from entails.analysis.parsing.parser import Parser
        from entails.engines import ModelEngine, ProofEngine
        from entails.neural import DEFAULT_MODEL, NliModel, open_model
        from entails.parallel import threads_for_each

        if saved or self.engine not in ENGINES:
            return self._load_classic(jobs, rules, saved)
        if self.language not in (None, "en") and self.engine != "model":
            raise _english_only(self.engine)
        toolkit = self._toolkit(rules)
        if self.engine == "rules":
            return ProofEngine(Parser(self.parser), toolkit, model=None)
        threads = None if jobs == 1 else threads_for_each(jobs)
        if self.engine == "model":
            return ModelEngine(open_model(self.model or DEFAULT_MODEL, threads, self.device))
        model = NliModel(self.model or DEFAULT_MODEL, threads=threads, device=self.device)
        return ProofEngine(Parser(self.parser), toolkit, model)

    def train(
        self,
        pairs: Iterable[tuple[str, str, Label]],
        settings: Mapping[str, Any],
        two_way: bool,
        seed: int,
    ) -> "ClassicEngine[Any, Any]":
        from entails.engines.classic.names import CLASSIC_ENGINES
        from entails.engines.classic.training import train_engine

        if self.engine not in CLASSIC_ENGINES:
            raise InputError(
                f"Give --engine one that can be trained: {', '.join(CLASSIC_ENGINES)}."
            )
        setup = self._setup(self.engine, self.language or "en")
        return train_engine(self.engine, setup, pairs, settings, two_way, seed)

    def _load_classic(
        self, jobs: int, rules: "Sequence[Rule] | None", saved: "Saved | None"
    ) -> "Engine":
        from entails.engines.classic.names import CLASSIC_ENGINES
        from entails.engines.classic.saving import check_saved, read_engine, restored

        if not (saved or self.engine in CLASSIC_ENGINES or Path(self.engine).exists()):
            raise InputError(
                f"There is no engine {self.engine!r}. Give the file of a trained one, "
                f"or choose from: {', '.join((*ENGINES, *CLASSIC_ENGINES))}."
            )
        saved = check_saved(saved or read_engine(self.engine, self.language or "en"))
        language = self.language or saved["language"]
        if saved["language"] != language:
            raise InputError(f"{self.engine} was trained on {saved['language']}, not {language}.")
        return restored(saved, self._setup(saved["engine"], language, jobs, rules))

    def _setup(
        self, name: str, language: str, jobs: int = 1, rules: "Sequence[Rule] | None" = None
    ) -> "Setup":
        from entails.engines.classic.analysis import Analyser
        from entails.engines.classic.base import Setup
        from entails.engines.classic.names import classic_engine
        from entails.knowledge.rule_files import load_rules

        kind = classic_engine(name)
        if language != "en" and kind.is_english_only:
            raise _english_only(name)
        if self.rules and not kind.reads_rules:
            raise InputError(f"The engine {name} does not use --rules.")
        if (self.only or self.without or self.today) and not kind.uses_components:
            raise InputError(f"The engine {name} does not use --only, --without or --today.")
        loaded = load_rules(self.rules) if rules is None else rules

        def load_other(other: "str | Saved") -> "Engine":
            if isinstance(other, str) and other in ENGINES:
                return replace(self, engine=other).load(jobs, loaded)
            plain = replace(self, rules=(), only=(), without=(), today=None)
            if isinstance(other, str):
                return replace(plain, engine=other).load(jobs, loaded)
            return plain.load(jobs, loaded, other)

        analyser = Analyser(language, self.parser)
        return Setup(analyser, loaded, cache(lambda: self._toolkit(loaded)), load_other)

    def _toolkit(self, rules: "Sequence[Rule] | None") -> "Toolkit":
        from entails.components import Toolkit

        today = read_date(str(self.today)) if self.today else None
        return Toolkit(self.rules, self.only, self.without, today=today, loaded=rules)

    def for_workers(self, local: "Engine", jobs: int, scheduler: str | None) -> "WorkerRecipe":
        """What a worker needs to make the same engine as `local`, which this recipe made."""
        from entails.knowledge.rule_files import load_rules
        from entails.parallel import SharedPath

        if piped := [path for path in self.rules if not Path(path).is_file()]:
            raise InputError(f"Workers cannot use rules from the pipe {piped[0]}. Save them first.")
        rules = load_rules(self.rules) if self.rules else None
        saved = getattr(local, "saved", None)  # of a classic engine
        if scheduler is None:
            return WorkerRecipe(self, local.signature, rules, saved, jobs)
        recipe, folders = self, []
        if self.engine != "rules" and self.model and Path(self.model).expanduser().is_dir():
            # Its checksum is part of the signature.
            folders.append(SharedPath.of(Path(self.model).expanduser(), compare=False))
            recipe = replace(recipe, model=folders[-1].path)
        if self.engine != "model" and self.parser and Path(self.parser).is_dir():
            folders.append(SharedPath.of(self.parser))
            recipe = replace(recipe, parser=folders[-1].path)
        return WorkerRecipe(recipe, local.signature, rules, saved, folders=folders)


@dataclass(frozen=True)
class WorkerRecipe:
    recipe: Recipe
    signature: str
    rules: "Sequence[Rule] | None"
    saved: "Saved | None"
    jobs: int = 1  # that share the cores; a cluster's worker has cores of its own
    folders: "Sequence[SharedPath]" = ()

    def load(self) -> "Engine":
        for folder in self.folders:
            folder.require()
        engine = self.recipe.load(self.jobs, self.rules, self.saved)
        if engine.signature != self.signature:
            raise ResourceError(
                f"A worker's engine is {engine.signature}, and the one here is {self.signature}. "
                "Give every worker the same model, parser and packages of components."
            )
        return engine


def _english_only(engine: str) -> InputError:
    return InputError(f"The engine {engine} reads only English. For another language, use edits.")
