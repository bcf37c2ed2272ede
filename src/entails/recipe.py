"""The choices that make an engine, as plain data that can be sent to a worker."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from entails.errors import InputError, ResourceError
from entails.proof.signature import read_date

if TYPE_CHECKING:
    from entails.engines import Engine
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

    def load(self, jobs: int = 1, rules: "Sequence[Rule] | None" = None) -> "Engine":
        """The engine for one of `jobs` processes that share the cores.

        `rules` are those of the rule files, if another process has read them.
        """
        from entails.analysis.parser import Parser
        from entails.components import Toolkit
        from entails.engines import ModelEngine, ProofEngine
        from entails.neural import DEFAULT_MODEL, NliModel, open_model
        from entails.parallel import threads_for_each
        from entails.parallel.toolkit import SentToolkit

        if self.engine not in ENGINES:
            raise InputError(
                f"There is no engine {self.engine!r}. Choose from: {', '.join(ENGINES)}."
            )
        today = read_date(str(self.today)) if self.today else None
        if rules is None:
            toolkit = Toolkit(self.rules, self.only, self.without, today=today)
        else:
            toolkit = SentToolkit(rules, self.only, self.without, today)
        if self.engine == "rules":
            return ProofEngine(Parser(self.parser), toolkit, model=None)
        threads = None if jobs == 1 else threads_for_each(jobs)
        if self.engine == "model":
            return ModelEngine(open_model(self.model or DEFAULT_MODEL, threads, self.device))
        model = NliModel(self.model or DEFAULT_MODEL, threads=threads, device=self.device)
        return ProofEngine(Parser(self.parser), toolkit, model)

    def for_workers(self, local: "Engine", jobs: int, scheduler: str | None) -> "WorkerRecipe":
        """What a worker needs to make the same engine as `local`, which this recipe made."""
        from entails.knowledge.rule_files import load_rules
        from entails.parallel import SharedPath

        if piped := [path for path in self.rules if not Path(path).is_file()]:
            raise InputError(f"Workers cannot use rules from the pipe {piped[0]}. Save them first.")
        rules = load_rules(self.rules) if self.rules else None
        if scheduler is None:
            return WorkerRecipe(self, local.signature, rules, jobs)
        recipe, folders = self, []
        if self.engine != "rules" and self.model and Path(self.model).expanduser().is_dir():
            # Its checksum is part of the signature.
            folders.append(SharedPath.of(Path(self.model).expanduser(), compare=False))
            recipe = replace(recipe, model=folders[-1].path)
        if self.engine != "model" and self.parser and Path(self.parser).is_dir():
            folders.append(SharedPath.of(self.parser))
            recipe = replace(recipe, parser=folders[-1].path)
        return WorkerRecipe(recipe, local.signature, rules, folders=folders)


@dataclass(frozen=True)
class WorkerRecipe:
    recipe: Recipe
    signature: str
    rules: "Sequence[Rule] | None"
    jobs: int = 1  # that share the cores; a cluster's worker has cores of its own
    folders: "Sequence[SharedPath]" = ()

    def load(self) -> "Engine":
        for folder in self.folders:
            folder.require()
        engine = self.recipe.load(self.jobs, self.rules)
        if engine.signature != self.signature:
            raise ResourceError(
                f"A worker's engine is {engine.signature}, and the one here is {self.signature}. "
                "Give every worker the same model, parser and packages of components."
            )
        return engine
