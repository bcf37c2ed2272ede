"""A classic engine's workings as plain tables, for the terminal and HTML to lay out."""

from dataclasses import dataclass

from entails.proof import Workings
from entails.render.text import counted, printable

_MOST_DELETIONS = 5  # a long text is nearly all deleted, word by word


@dataclass(frozen=True, slots=True)
class WorkingsTable:
    headings: tuple[str, ...]  # the last column is a number
    rows: list[tuple[str, ...]]


def summary(workings: Workings) -> str:
    said = "Decided by a classic engine, which gives no proof."
    if workings.score is None or workings.threshold is None:
        return said
    return f"{said} Score {workings.score:.3f}, threshold {workings.threshold:.3f}."


def tables(workings: Workings) -> list[WorkingsTable]:
    links = [(e.source or "(none)", e.target, e.resource, e.strength) for e in workings.alignment]
    features = [(each.name, f"{each.value:.3g}", each.weight) for each in workings.features]
    return [
        WorkingsTable(headings, [(*map(printable, row[:-1]), f"{row[-1]:.2f}") for row in rows])
        for headings, rows in (
            (("Operation", "Text", "Hypothesis", "Why", "Cost"), _operations(workings)),
            (("Text", "Hypothesis", "Link", "Strength"), links),
            (("Feature", "Value", "For the verdict"), features),
        )
        if rows
    ]


def _operations(workings: Workings) -> list[tuple[str, str, str, str, float]]:
    rows = [(e.kind, e.source, e.target, e.reason, e.cost) for e in workings.operations]
    free = [row for row in rows if row[0] == "delete" and not row[-1]]
    if len(free) <= _MOST_DELETIONS:
        return rows
    others = [row for row in rows if row[0] != "delete" or row[-1]]
    return [*others, ("delete", counted(len(free), "word"), "", "", 0.0)]
