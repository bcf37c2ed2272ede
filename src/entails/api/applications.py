"""Entailment put to work."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from entails.api.judging import default_engine, local_engine, rules_engine

if TYPE_CHECKING:
    from entails.applications.compare.comparing import Comparison
    from entails.applications.extract import Extraction
    from entails.applications.extract.candidates import Argument
    from entails.applications.extract.corpus import Texts
    from entails.applications.extract.templates import Templates
    from entails.applications.generate import Generation
    from entails.applications.grade.grading import Grade
    from entails.applications.graph import Graph
    from entails.applications.validate import Validation
    from entails.documents.library import Library
    from entails.documents.sources import Source
    from entails.engines import Engine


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

    return application.validate(local_engine(engine), source, question, candidates, threshold)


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

    return application.validate_fill(local_engine(engine), source, entity, slot, values, threshold)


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

    return application.extract(
        local_engine(engine), source, templates, arguments, threshold, shortlist
    )


def grade(
    question: str, reference: str | Iterable[str], answer: str, *, engine: "Engine | None" = None
) -> "Grade":
    """A student's answer against a reference answer, or the closest of several, facet by facet."""
    from entails.applications.grade.grading import grade

    return grade(local_engine(engine), question, reference, answer)


def compare(first: str, second: str, *, engine: "Engine | None" = None) -> "Comparison":
    """Entailment both ways, relatedness, and what the second text drops or adds."""
    from entails.applications.compare.comparing import compare

    return compare(local_engine(engine), first, second)


def graph(
    sentences: str | Iterable[str], *, engine: "Engine | None" = None, **options: Any
) -> "Graph":
    """Sentences, predicates ("X buys Y") or one text's claims, as a transitive entailment graph.

    The other keywords are `budget`, `threshold`, `pick`, `summaries`, `ids` and `progress`.
    """
    from entails.applications.graph import building

    return building.graph(engine or default_engine(), sentences, **options)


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

    return generate(local_engine(engine or rules_engine()), text, avoid=avoid, top=top, depth=depth)
