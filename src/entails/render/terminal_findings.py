"""Checks and searches for the terminal. Every mark is legible without colour.

A user's words reach rich only inside `Text`, which reads no markup.
"""

from collections.abc import Iterable
from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from entails.render.findings import FindingView, Standing, SummaryView
from entails.render.tables import named_rows

_COLOURS = {
    Standing.CONFLICT: "magenta",
    Standing.CONTRADICTED: "red",
    Standing.UNSUPPORTED: "yellow",
    Standing.SUPPORTED: "green",
}
_SHORTENED = "Long passages are shortened here. JSON and HTML output have them whole."


def summary_text(view: SummaryView) -> Group:
    verdict = Text.assemble(
        (f"Row {view.id}: " if view.id else "", "bold"),
        (view.label.upper(), f"bold {_COLOURS[view.standing]}"),
        f"  {view.headline}",
    )
    facts = [(name, Text(value)) for name, value in view.facts.items()]
    facts += [("Warning", Text(warning, "yellow")) for warning in view.warnings]
    parts: list[RenderableType] = [verdict, _named(facts)]
    for finding in view.findings:
        parts += ["", finding_text(finding, len(str(len(view.findings))))]
    if view.asides:
        asides = (Text.assemble(words, (f" ({reason})", "dim")) for words, reason in view.asides)
        parts += ["", _named(("No claim", aside) for aside in asides)]
    if any(passage.is_shortened for each in view.findings for passage in each.passages):
        parts += ["", Text(_SHORTENED, "dim")]
    return Group(*parts)


def finding_text(view: FindingView, digits: int = 0) -> Table:
    style = f"bold {_COLOURS[view.standing]}"
    details = [("Claim", Text(view.read_as))] if view.read_as else []
    for (role, place), passages in groupby(view.passages, lambda each: (each.role, each.place)):
        quotes = " … ".join(f"“{passage.brief}”" for passage in passages)
        details.append((role, Text.assemble((f"{place}: " if place else "", "cyan"), quotes)))
    if view.note:
        details.append(("Note", Text(view.note)))
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    table.add_row(
        Text.assemble(
            (f"{view.number:>{digits}} " if view.number else "", "dim"), (view.standing.mark, style)
        ),
        Group(
            Text(view.subject, "bold"),
            Text.assemble((view.verdict.upper(), style), (f"  {view.grounds}", "dim")),
            _named(details),
        ),
    )
    return table


def _named(rows: Iterable[tuple[str, Text]]) -> RenderableType:
    table = named_rows((name.ljust(len("Evidence")), value) for name, value in rows)
    return table if table.row_count else Group()
