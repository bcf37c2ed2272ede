"""A diagnosis for the terminal."""

import io
from collections.abc import Iterator, Sequence

import rich.table
from rich import box
from rich.console import Console, Group, JustifyMethod, RenderableType
from rich.text import Text

from entails.evaluation.diagnosis import engine_tables, tables
from entails.evaluation.diagnosis.results import Diagnosis, Split, SystemDiagnosis
from entails.evaluation.diagnosis.tables import UNDEFINED, Table
from entails.render import printable

_SYSTEMS_ABREAST = 4


def terminal_view(diagnosis: Diagnosis) -> RenderableType:
    shown = [tables.summary(diagnosis), *_accuracies(diagnosis), *tables.details(diagnosis)]
    for system in diagnosis.systems:
        shown += [*engine_tables.behaviour_in_brief(system), *engine_tables.ablation(system)]
    signatures = (f"{system.name}: {system.signature}" for system in diagnosis.systems)
    return Group(
        Text(tables.headline(diagnosis), "bold"),
        *(Text(f"Warning: {printable(warning)}", "yellow") for warning in diagnosis.warnings),
        *map(_drawn, shown),
        "",
        *(Text(printable(line), "dim") for line in (*signatures, diagnosis.signature)),
    )


def plain_text(diagnosis: Diagnosis) -> str:
    output = io.StringIO()
    Console(file=output, width=100, color_system=None, force_jupyter=False).print(diagnosis)
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())


def _accuracies(diagnosis: Diagnosis) -> Iterator[Table]:
    for start in range(0, len(diagnosis.systems), _SYSTEMS_ABREAST):
        systems = diagnosis.systems[start : start + _SYSTEMS_ABREAST]
        rows = [
            *_rows("original pairs", [each.pairs for each in systems]),
            *_rows("atomic pairs", [each.atomic for each in systems]),
        ]
        for category in systems[0].categories:
            rows += _category_rows(category, systems)
        yield Table(
            "Accuracy by phenomenon",
            "+ is on entailments and − on the rest, with added negatives.",
            ["Phenomenon", "", "Pairs", *map(tables.titled, systems)],
            rows,
        )


def _category_rows(category: str, systems: Sequence[SystemDiagnosis]) -> Iterator[list[str]]:
    yield from _rows(f"{category}:*", [each.categories[category] for each in systems])
    for phenomenon in systems[0].phenomena:
        group, _, name = phenomenon.partition(":")
        if group == category:
            yield from _rows(f"· {name}", [each.phenomena[phenomenon] for each in systems])


def _rows(name: str, splits: Sequence[Split]) -> Iterator[list[str]]:
    positive, negative = [each.positive for each in splits], [each.negative for each in splits]
    for title, sign, scores in ((name, "+", positive), ("", "−", negative)):
        yield [title, sign, f"{scores[0].n:,}", *map(tables.with_interval, scores)]


def _drawn(table: Table) -> RenderableType:
    drawn = rich.table.Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    for column, heading in enumerate(table.headings):
        side: JustifyMethod = "left" if column in table.words else "right"
        drawn.add_column(Text(printable(heading)), justify=side, overflow="fold")
    for row in table.rows:
        # As Text, a name such as "[red]" is not read as markup.
        drawn.add_row(*(Text(printable(cell), "dim" if cell == UNDEFINED else "") for cell in row))
    return Group("", Text(printable(table.title), "bold"), Text(table.note, "dim"), drawn)
