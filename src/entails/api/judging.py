"""Loading an engine, and judging pairs."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from entails.proof import Judgement
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.engines import Engine


def load(
    engine: str | Path = "proof",
    *,
    model: str | Path | None = None,
    parser: str | Path | None = None,
    rules: str | Path | Iterable[str | Path] = (),
    only: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    today: str | date | None = None,
    device: str = "cpu",
    language: str | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> "Engine":
    """An engine that is safe to share between threads. Keywords mirror the command's options.

    With more than one job, `judge_all` spreads its pairs over that many worker processes.
    With the address of a `scheduler`, it spreads them over that Dask cluster.
    """
    lists = several(rules), several(only), several(without)
    recipe = Recipe(str(engine), model, parser, *lists, today, device, language)
    local = recipe.load()
    if jobs == 1 and scheduler is None:
        return local
    from entails.parallel.engine import ParallelEngine

    return ParallelEngine(local, recipe.for_workers(local, jobs, scheduler).load, jobs, scheduler)


def judge(text: str, hypothesis: str) -> Judgement:
    """Does the text entail the hypothesis, contradict it, or leave it unknown, and why?"""
    return default_engine().judge(text, hypothesis)


def judge_all(pairs: Iterable[tuple[str, str]]) -> Iterator[Judgement]:
    """Judge (text, hypothesis) pairs as they stream in, in order, and faster than one by one."""
    return default_engine().judge_all(pairs)


def several(given: Any) -> tuple[Any, ...]:
    return (given,) if isinstance(given, str | Path) else tuple(given)


def local_engine(engine: "Engine | None") -> "Engine":
    """Checks and searches need the engine's own parser and rules, in this process."""
    from entails.parallel.engine import ParallelEngine

    return engine.local if isinstance(engine, ParallelEngine) else engine or default_engine()


@cache
def default_engine() -> "Engine":
    return load()


@cache
def rules_engine() -> "Engine":
    return load("rules")
