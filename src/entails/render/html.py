"""Results as HTML that needs no other file and runs no script."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from entails.proof import Check, CheckedClaim, Hit, Judgement, Label, Search
from entails.render.annotation import Stretch, marked_answer, marked_sources
from entails.render.findings import Result, SummaryView, finding_view, score, summary_view
from entails.render.text import counted, printable, printable_lines, shortened
from entails.render.view import ErrorRow, view_of


@dataclass(frozen=True, slots=True)
class _Report:
    check: Check
    view: SummaryView
    answer: list[Stretch]
    sources: dict[str, list[Stretch]]


def html_fragment(result: Result) -> str:
    """One result with its styles, for a notebook or another page."""
    return render_template("fragment.html", row=_row(result), is_styled=True)


def html_card(result: Result) -> str:
    """The same, for a page that has the styles."""
    return render_template("fragment.html", row=_row(result), is_styled=False)


def html_panes(check: Check) -> str:
    """One check as a report shows it, for a page that has the styles."""
    return render_template("panes.html", only=_report(check))


def html_page(results: Iterable[Result | ErrorRow], title: str = "Judgements") -> str:
    """A whole page, with a tally of the judgements' verdicts at its head."""
    results = list(results)
    labels = Counter(result.label for result in results if isinstance(result, Judgement))
    return render_template(
        "page.html",
        title=title,
        rows=[_row(result) for result in results],
        labels={label: labels[label] for label in Label if labels[label]},
        errors=sum(isinstance(result, ErrorRow) for result in results),
        signatures=_signatures(results),
    )


def html_report(results: Iterable[Check | ErrorRow], title: str = "Check") -> str:
    """A whole page with each answer beside its sources, under a summary if there are several."""
    results = list(results)
    rows = [_report(each) if isinstance(each, Check) else each for each in results]
    reports = [row for row in rows if isinstance(row, _Report)]
    return render_template(
        "report.html",
        title=title,
        rows=rows,
        verdicts=Counter((report.view.label, report.view.standing) for report in reports),
        errors=len(rows) - len(reports),
        most_claims=max((len(report.view.findings) for report in reports), default=0),
        shared=_shared_sources(reports),
        signatures=_signatures(results),
    )


def _report(check: Check) -> _Report:
    return _Report(check, summary_view(check), marked_answer(check), marked_sources(check))


def _shared_sources(reports: list[_Report]) -> dict[str, int]:
    """A number for each long text that several answers have: the page holds it only once."""
    uses = Counter(
        report.check.sources[name]
        for report in reports
        for name, stretches in report.sources.items()
        if any(stretch.folded for stretch in stretches)
    )
    repeated = (text for text, count in uses.items() if count > 1)
    return {text: number for number, text in enumerate(repeated, 1)}


def _row(result: Result | ErrorRow) -> tuple[str, tuple[object, ...]]:
    """The name of the macro that shows a result, and its arguments."""
    if isinstance(result, ErrorRow):
        return "error", (result,)
    if isinstance(result, Check):
        return "summary", (summary_view(result), marked_answer(result))
    if isinstance(result, Search):
        return "summary", (summary_view(result),)
    if isinstance(result, CheckedClaim | Hit):
        return "finding", (finding_view(result),)
    return "judgement", (view_of(result),)


def _signatures(results: Iterable[Result | ErrorRow]) -> list[str]:
    return sorted({each.signature for each in results if not isinstance(each, ErrorRow)} - {""})


def render_template(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("entails.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for function in (counted, printable, printable_lines, score, shortened):
        environment.filters[function.__name__] = function
    return environment
