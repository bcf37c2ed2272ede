"""Judgements as HTML that needs no other file and runs no script."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from entails.proof import Judgement, Label
from entails.render.marking import printable
from entails.render.view import ErrorRow, view_of


def html_fragment(judgement: Judgement) -> str:
    """One judgement with its styles, for a notebook or another page."""
    return _templates().get_template("fragment.html").render(view=view_of(judgement))


def html_page(results: Iterable[Judgement | ErrorRow], title: str = "Judgements") -> str:
    """A whole page, with a tally of the verdicts at its head."""
    results = list(results)
    judgements = [result for result in results if isinstance(result, Judgement)]
    labels = Counter(judgement.label for judgement in judgements)
    page = _templates().get_template("page.html")
    return page.render(
        title=title,
        rows=[view_of(result) if isinstance(result, Judgement) else result for result in results],
        labels={label: labels[label] for label in Label if labels[label]},
        errors=len(results) - len(judgements),
        signatures=sorted({judgement.signature for judgement in judgements} - {""}),
    )


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("entails.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["printable"] = printable
    return environment
