"""Any result for the terminal."""

import io

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from entails.proof import Check, CheckedClaim, Hit, Search
from entails.render.findings import Result, finding_view, summary_view
from entails.render.terminal_findings import finding_text, summary_text
from entails.render.terminal_judgement import judgement_text, steps_text
from entails.render.text import printable
from entails.render.view import ErrorRow, view_of

_WIDTH = 100  # longer lines are hard to read


def terminal_view(result: Result | ErrorRow) -> RenderableType:
    page = Table.grid()
    page.add_column(max_width=_WIDTH, overflow="fold")
    page.add_row(_content(result))
    return page


def plain_text(result: Result) -> str:
    return as_plain_text(terminal_view(result))


def as_plain_text(view: RenderableType) -> str:
    output = io.StringIO()
    console = Console(file=output, width=_WIDTH, color_system=None, force_jupyter=False)
    console.print(view)
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())


def _content(result: Result | ErrorRow) -> RenderableType:
    if isinstance(result, ErrorRow):
        name = f"Row {printable(result.id)}: " if result.id else ""
        return Text.assemble((name, "bold"), ("ERROR ", "bold red"), printable(result.error))
    if isinstance(result, Check | Search):
        return summary_text(summary_view(result))
    if isinstance(result, CheckedClaim | Hit):
        view = finding_view(result)
        return Group(finding_text(view), steps_text(view.proof))
    return judgement_text(view_of(result))
