"""Studying systems, training engines, and finding and checking rules."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from entails.api.judging import default_engine, load, several
from entails.errors import InputError
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.acquisition.revisions import Mining
    from entails.components import Component, Example
    from entails.engines import ProofEngine
    from entails.engines.classic.base import ClassicEngine
    from entails.evaluation.diagnosis import AtomicPairs, Diagnosis, Pairs, Systems
    from entails.formats import AtomicPair, BadRow


def decompose(
    text: str, hypothesis: str | None = None, *, negatives: bool = False, seed: int = 0
) -> list["AtomicPair"]:
    """The atomic pairs on the way to the hypothesis, or without one, the text's minimal pairs."""
    from entails.evaluation.atomic.decomposer import Decomposer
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
    method: str = "revisions",
    *,
    seeds: str | Iterable[str] = (),
    threshold: float | None = None,
    pivots: str | Iterable[str] = (),
    top: int | None = None,
    model: str | Path | None = None,
    parser: str | Path | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    by_part: bool = False,
) -> "Mining":
    """Rules from MediaWiki exports or rows with `old` and `new`; by another method, from a corpus.

    Faults are in `errors`.
    """
    from entails.acquisition.revisions import Mining, Plan, mine_revisions
    from entails.acquisition.revisions.mining import MIN_PROBABILITY

    paths = list(map(Path, several(sources)))
    if method != "revisions":
        from entails.acquisition.corpus import TOP, mine_corpus
        from entails.neural import DEFAULT_MODEL, NliModel

        if seeds or by_part or threshold is not None:
            raise InputError("seeds, threshold and by_part go only with the method revisions.")
        bad: list[BadRow] = []
        rules = mine_corpus(
            paths,
            method,
            pivots=pivots,
            top=TOP if top is None else top,
            parser=str(parser) if parser else None,
            model=NliModel(model or DEFAULT_MODEL),
            jobs=jobs,
            scheduler=scheduler,
            on_error=bad.append,
        )
        return Mining(rules, {"rules": {"kept": len(rules)}}, [], [row.error for row in bad])
    if pivots or top is not None:
        raise InputError("pivots and top do not go with the method revisions.")
    least = MIN_PROBABILITY if threshold is None else threshold
    plan = Plan(paths, several(seeds), least, jobs, scheduler, by_part)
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
