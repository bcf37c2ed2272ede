"""Studying systems, training engines, and finding and checking rules."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from entails.api.judging import default_engine, load, several
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.acquisition.revisions import Mining
    from entails.components import Component, Example
    from entails.engines import ProofEngine
    from entails.engines.classic.base import ClassicEngine
    from entails.evaluation.diagnosis import AtomicPairs, Diagnosis, Pairs, Systems
    from entails.formats import AtomicPair


def decompose(
    text: str, hypothesis: str | None = None, *, negatives: bool = False, seed: int = 0
) -> list["AtomicPair"]:
    """The atomic pairs on the way to the hypothesis, or without one, the text's minimal pairs."""
    from entails.evaluation.atomic import Decomposer
    from entails.formats import Pair
    from entails.formats.documents import Document

    rules = cast("ProofEngine", default_engine())
    row = Document("1", text) if hypothesis is None else Pair("1", text, hypothesis)
    return list(Decomposer(rules.parser, rules.toolkit).run(row, negatives, seed).atomic)


def diagnose(
    pairs: "Pairs | None",
    atomic: "AtomicPairs | None" = None,
    systems: "Systems" = "proof",
    *,
    device: str = "cpu",
    **options: Any,
) -> "Diagnosis":
    """What engines, models, functions or saved answers can and cannot do, by phenomenon.

    The other keywords are `two_way`, `ablate`, `negatives`, `seed`, `labels` and `save`.
    """
    from entails.evaluation import diagnosis

    loader = partial(load, device=device)
    return diagnosis.diagnose(pairs, atomic, systems, load=loader, device=device, **options)


def train(
    pairs: str | Path | Iterable[tuple[str, str, str]],
    engine: str,
    *,
    settings: Mapping[str, Any] | None = None,
    two_way: bool = False,
    seed: int = 0,
    labels: Mapping[str, str] | None = None,
    parser: str | Path | None = None,
    rules: str | Path | Iterable[str | Path] = (),
    language: str | None = None,
) -> "ClassicEngine[Any, Any]":
    """Fit a classic engine on a file or on (text, hypothesis, label) tuples. `.save` keeps it."""
    from entails.formats.labels import read_label
    from entails.formats.pairs import read_labelled_pairs

    if isinstance(pairs, str | Path):
        examples = read_labelled_pairs(pairs, labels)[0]
    else:
        examples = [(text, claim, read_label(label, labels)) for text, claim, label in pairs]
    recipe = Recipe(engine, parser=parser, rules=several(rules), language=language)
    return recipe.train(examples, settings or {}, two_way, seed)


def mine(
    sources: str | Path | Iterable[str | Path],
    *,
    seeds: str | Iterable[str] = (),
    threshold: float = 0.9,
    model: str | Path | None = None,
    parser: str | Path | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    by_part: bool = False,
) -> "Mining":
    """Rules from MediaWiki exports or rows with `old` and `new`. Faults are in `errors`."""
    from entails.acquisition.revisions import Plan, mine_revisions

    paths = list(map(Path, several(sources)))
    plan = Plan(paths, several(seeds), threshold, jobs, scheduler, by_part)
    recipe = Recipe(model=model, parser=parser)
    engine = recipe.load()
    return mine_revisions(plan, engine, recipe.for_workers(engine, jobs, scheduler).load)


def check_component(component: "Component", examples: Iterable["Example"] = ()) -> None:
    """For a component's tests: raise an AssertionError that lists whatever it does wrong.

    It must declare its phenomena, make the same well-formed edits each time and stay neutral on
    unrelated pairs. Its `examples`, and those given here, must get their labels and verify.
    """
    from entails import conformance

    conformance.check_component(component, examples)
