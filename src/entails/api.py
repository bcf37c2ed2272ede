"""The calls that most programs need. The engines are imported late, to keep start-up quick."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from entails.proof import Check, Judgement
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.acquisition.revisions import Mining
    from entails.applications.compare import Comparison
    from entails.applications.generate import Generation
    from entails.applications.grade import Grade
    from entails.applications.graph import Graph
    from entails.applications.extract import Extraction
    from entails.applications.extract.candidates import Argument
    from entails.applications.extract.corpus import Texts
    from entails.applications.extract.templates import Templates
    from entails.applications.validate import Validation
    from entails.components import Component, Example
    from entails.documents.corpus.gathering import Corpus
    from entails.documents.corpus.indexing import Indexing
    from entails.documents.corpus.searching import IndexSearch, Searcher
    from entails.documents.library import Library
    from entails.documents.sources import Source
    from entails.engines import Engine, ProofEngine
    from entails.engines.classic.base import ClassicEngine
    from entails.evaluation.diagnosis import AtomicPairs, Diagnosis, Pairs, Systems
    from entails.formats import AtomicPair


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
    lists = _several(rules), _several(only), _several(without)
    recipe = Recipe(str(engine), model, parser, *lists, today, device, language)
    local = recipe.load()
    if jobs == 1 and scheduler is None:
        return local
    from entails.parallel.engine import ParallelEngine

    return ParallelEngine(local, recipe.for_workers(local, jobs, scheduler).load, jobs, scheduler)


def judge(text: str, hypothesis: str) -> Judgement:
    """Does the text entail the hypothesis, contradict it, or leave it unknown, and why?"""
    return _default_engine().judge(text, hypothesis)


def judge_all(pairs: Iterable[tuple[str, str]]) -> Iterator[Judgement]:
    """Judge (text, hypothesis) pairs as they stream in, in order, and faster than one by one."""
    return _default_engine().judge_all(pairs)


def check(
    source: "Source | Library",
    answer: str,
    question: str | None = None,
    *,
    engine: "Engine | None" = None,
    threshold: float | None = None,
    require: str | None = None,
) -> Check:
    """Is every claim of the answer supported by the source, and where?

    A source is a text, the `Path` of a file, a record, a list of these, or what `analyse` gave.
    """
    from entails.documents.checker import Checker

    return Checker(_local(engine), threshold, require).check(source, answer, question)


def analyse(source: "Source", *, engine: "Engine | None" = None) -> "Library":
    """Read and index sources once, to check many answers against them."""
    from entails.documents.checker import Checker

    return Checker(_local(engine)).analyse(source)


def index(
    corpus: "Corpus", index: str | Path, *, jobs: int = 1, scheduler: str | None = None
) -> "Indexing":
    """Make a one-file index, or add to it. What cannot be read is in the result's `errors`.

    The corpus is the path of a file or folder, a `Document`, or many of these. With `jobs` or a
    `scheduler`, worker processes or a Dask cluster read and split the documents.
    """
    from entails.documents.corpus.gathering import gather
    from entails.documents.corpus.indexing import add_documents

    return add_documents(Path(index), gather(corpus, Path(index)), jobs, scheduler)


def search(
    index: str | Path, hypothesis: str, *, engine: "Engine | None" = None, budget: int | None = None
) -> "IndexSearch":
    """The sentences in an index that entail or contradict the hypothesis, best first.

    `budget` is about how many words of the corpus are read. More finds more, and takes longer.
    """
    return open_index(index, engine=engine, budget=budget).search(hypothesis)


def open_index(
    index: str | Path, *, engine: "Engine | None" = None, budget: int | None = None
) -> "Searcher":
    """For many searches: `open_index(path).search(hypothesis)` keeps long documents analysed."""
    from entails.documents.corpus.searching import Searcher

    return Searcher(index, _local(engine), budget)


def decompose(
    text: str, hypothesis: str | None = None, *, negatives: bool = False, seed: int = 0
) -> list["AtomicPair"]:
    """The atomic pairs on the way to the hypothesis, or without one, the text's minimal pairs."""
    from entails.evaluation.atomic import Decomposer
    from entails.formats import Pair
    from entails.formats.documents import Document

    rules = cast("ProofEngine", _default_engine())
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


def mine(
    sources: str | Path | Iterable[str | Path],
    *,
    seeds: str | Iterable[str] = (),
    min_probability: float = 0.9,
    model: str | Path | None = None,
    parser: str | Path | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    by_part: bool = False,
) -> "Mining":
    """Rules from MediaWiki exports or rows with `old` and `new`. Faults are in `errors`."""
    from entails.acquisition.revisions import Plan, mine_revisions

    paths = list(map(Path, _several(sources)))
    plan = Plan(paths, _several(seeds), min_probability, jobs, scheduler, by_part)
    recipe = Recipe(model=model, parser=parser)
    engine = recipe.load()
    return mine_revisions(plan, engine, recipe.for_workers(engine, jobs, scheduler).load)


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
    recipe = Recipe(engine, parser=parser, rules=_several(rules), language=language)
    return recipe.train(examples, settings or {}, two_way, seed)


def graph(
    sentences: str | Iterable[str], *, engine: "Engine | None" = None, **options: Any
) -> "Graph":
    """Sentences, predicates ("X buys Y") or one text's claims, as a transitive entailment graph.

    The other keywords are `budget`, `threshold`, `pick`, `summaries`, `ids` and `progress`.
    """
    from entails.applications.graph import building

    return building.graph(engine or _default_engine(), sentences, **options)


def generate(
    text: str,
    *,
    avoid: str | Iterable[str] = (),
    top: int = 10,
    depth: int = 2,
    engine: "Engine | None" = None,
) -> "Generation":
    """Sentences that the text entails, each with its proof, and without the words to `avoid`."""
    from entails.applications.generate import generate

    return generate(_local(engine or _rules_engine()), text, avoid=avoid, top=top, depth=depth)


def grade(
    question: str, reference: str | Iterable[str], answer: str, *, engine: "Engine | None" = None
) -> "Grade":
    """A student's answer against a reference answer, or the closest of several, facet by facet."""
    from entails.applications.grade import grade

    return grade(_local(engine), question, reference, answer)


def compare(first: str, second: str, *, engine: "Engine | None" = None) -> "Comparison":
    """Entailment both ways, relatedness, and what the second text drops or adds."""
    from entails.applications.compare import compare

    return compare(_local(engine), first, second)


def check_component(component: "Component", examples: Iterable["Example"] = ()) -> None:
    """For a component's tests: raise an AssertionError that lists whatever it does wrong.

    It must declare its phenomena, make the same well-formed edits each time and stay neutral on
    unrelated pairs. Its `examples`, and those given here, must get their labels and verify.
    """
    from entails import conformance

    conformance.check_component(component, examples)


def validate(
    source: "Source | Library",
    question: str,
    candidates: str | Iterable[str] | None = None,
    *,
    engine: "Engine | None" = None,
    threshold: float | None = None,
) -> "Validation":
    """Rank candidate answers against a source; or without any, a list of passages."""
    from entails.applications import validate as application

    return application.validate(_local(engine), source, question, candidates, threshold)


def validate_fill(
    source: "Source | Library",
    entity: str,
    slot: str,
    values: str | Iterable[str],
    *,
    engine: "Engine | None" = None,
    threshold: float | None = None,
) -> "Validation":
    """Rank values for a slot: a name such as "date_of_birth", or a template of X and Y."""
    from entails.applications import validate as application

    return application.validate_fill(_local(engine), source, entity, slot, values, threshold)


def extract(
    source: "Texts",
    templates: "Templates",
    *,
    arguments: "tuple[Argument, Argument] | None" = None,
    engine: "Engine | None" = None,
    threshold: float | None = None,
    shortlist: int | None = None,
) -> "Extraction":
    """The phrases that make a template such as "X acquired Y" follow from the source.

    A source is a text, the `Path` of a file, folder or index, a `Document`, or many of these.
    `arguments` are two phrases of one text, as words or offsets, to be tried in both orders.
    """
    from entails.applications import extract as application

    return application.extract(_local(engine), source, templates, arguments, threshold, shortlist)


def _several(given: Any) -> tuple[Any, ...]:
    return (given,) if isinstance(given, str | Path) else tuple(given)


def _local(engine: "Engine | None") -> "Engine":
    """Checks and searches need the engine's own parser and rules, in this process."""
    from entails.parallel.engine import ParallelEngine

    return engine.local if isinstance(engine, ParallelEngine) else engine or _default_engine()


@cache
def _default_engine() -> "Engine":
    return load()


@cache
def _rules_engine() -> "Engine":
    return load("rules")
