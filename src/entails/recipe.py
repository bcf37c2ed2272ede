"""The choices that make an engine, as plain data that can be sent to a worker."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from entails.errors import InputError
from entails.proof.signature import read_date

if TYPE_CHECKING:
    from entails.engines import Engine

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

    def load(self, jobs: int = 1) -> "Engine":
        """The engine for one of `jobs` processes that share the cores."""
        from entails.analysis.parser import Parser
        from entails.components import Toolkit
        from entails.engines import ModelEngine, ProofEngine
        from entails.neural import DEFAULT_MODEL, NliModel, open_model
        from entails.parallel import threads_for_each

        if self.engine not in ENGINES:
            raise InputError(
                f"There is no engine {self.engine!r}. Choose from: {', '.join(ENGINES)}."
            )
        today = read_date(str(self.today)) if self.today else None
        toolkit = Toolkit(self.rules, self.only, self.without, today=today)
        if self.engine == "rules":
            return ProofEngine(Parser(self.parser), toolkit, model=None)
        threads = None if jobs == 1 else threads_for_each(jobs)
        if self.engine == "model":
            return ModelEngine(open_model(self.model or DEFAULT_MODEL, threads, self.device))
        model = NliModel(self.model or DEFAULT_MODEL, threads=threads, device=self.device)
        return ProofEngine(Parser(self.parser), toolkit, model)
