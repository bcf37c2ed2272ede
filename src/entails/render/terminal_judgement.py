"""A judgement for the terminal. Every mark is legible without colour.

A user's words reach rich only inside `Text`, which reads no markup.
"""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from entails.logic import Relation
from entails.proof import Label
from entails.render.marking import Piece
from entails.render.tables import named_rows, ruled_table
from entails.render.view import JudgementView, StepView
from entails.render.workings import WorkingsTable

_COLOURS = {
    Label.ENTAILMENT: "green",
    Label.CONTRADICTION: "red",
    Label.UNKNOWN: "yellow",
    Label.NON_ENTAILMENT: "yellow",
}


def judgement_text(view: JudgementView) -> Group:
    heading = _verdict(view), Text(view.basis_in_words)
    return Group(*heading, "", _pair(view), steps_text(view))


def steps_text(view: JudgementView) -> Group:
    if view.steps:
        return Group("", _steps(view), _legend(view))
    return Group(*(Group("", _workings(each)) for each in view.workings))


def _workings(workings: WorkingsTable) -> Table:
    table = ruled_table()
    for heading in workings.headings[:-1]:
        table.add_column(heading, overflow="fold")
    table.add_column(workings.headings[-1], justify="right")
    for row in workings.rows:
        table.add_row(*map(Text, row))
    return table


def _verdict(view: JudgementView) -> Text:
    return Text.assemble(
        (f"Pair {view.id}: " if view.id else "", "bold"),
        (view.label.upper(), f"bold {_COLOURS[view.label]}"),
        (f" ({view.confidence})" if view.confidence else "", "dim"),
        f"  {view.verdict}",
    )


def _pair(view: JudgementView) -> Table:
    table = named_rows(
        (f"Evidence {name}" if len(view.evidence) > 1 else "Evidence", Text(quote))
        for name, quote in view.evidence.items()
    )
    if not view.evidence:
        table.add_row("Text", Text(view.text_in_brief))
    table.add_row("Hypothesis", _bracketed(view.hypothesis, "bold yellow"))
    if view.has_unsupported_words:
        table.add_row("", Text("The marked words have no support in the text.", "dim"))
    return table


def _steps(view: JudgementView) -> Table:
    table = ruled_table()
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column("Step", overflow="fold")
    table.add_column("Phenomenon", overflow="fold", max_width=20)
    table.add_column("Rel.", justify="center", no_wrap=True)
    table.add_column("Join", justify="center", no_wrap=True)
    for step in view.steps:
        table.add_row(
            str(step.number),
            _sentence(step),
            _phenomenon(step),
            step.relation.symbol,
            _join(step.join),
        )
    return table


def _sentence(step: StepView) -> Group:
    lines: list[RenderableType] = []
    if step.origin or step.before:
        lines.append(Text(f"{step.origin or 'from'}: {step.before}".rstrip(), "dim"))
    after = _bracketed(step.after, "bold magenta" if step.warrant == "model" else "bold cyan")
    if step.warrant == "model":
        after.stylize("italic")
    lines.append(after)
    details = [f"{old} → {new}" if new else f"drops: {old}" for old, new in step.changes]
    lines += [Padding.indent(Text(detail, "dim"), 2) for detail in [*details, *step.notes]]
    return Group(*lines)


def _phenomenon(step: StepView) -> Text:
    if step.warrant == "model":
        return Text.assemble(("BY THE MODEL\n", "bold magenta"), (step.phenomenon, "magenta"))
    if step.warrant != "rule":
        return Text.assemble(
            (f"{step.warrant.upper()}\n", "bold yellow"), (step.phenomenon, "yellow")
        )
    return Text(step.phenomenon)


def _join(relation: Relation) -> Text:
    return Text(relation.symbol, f"bold {_COLOURS[Label.of(relation)]}")


def _legend(view: JudgementView) -> Text:
    meanings = "   ".join(f"{relation.symbol} {words}" for relation, words in view.legend.items())
    return Text(f"\n{meanings}", "dim")


def _bracketed(pieces: Iterable[Piece], style: str) -> Text:
    return Text.assemble(*((f"[{text}]", style) if marked else text for text, marked in pieces))
