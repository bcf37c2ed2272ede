"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from entails.engines import Engine

_PANEL = "Engine"

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Pretty = Annotated[
    bool, typer.Option("--pretty", help="Print readable results in place of JSON Lines.")
]
EngineName = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="The decider: proof (rules, then the model), rules (no model) or model (no rules).",
        rich_help_panel=_PANEL,
    ),
]
Model = Annotated[
    str | None,
    typer.Option(metavar="NAME|DIR", help="A DeBERTa-v3 NLI model.", rich_help_panel=_PANEL),
]
Parser = Annotated[
    str | None,
    typer.Option(metavar="NAME|DIR", help="A spaCy pipeline.", rich_help_panel=_PANEL),
]
Rules = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="Add the rules in a file. Repeatable.", rich_help_panel=_PANEL
    ),
]
Only = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAMES",
        help="Use only these phenomena or categories. Repeatable, or comma-separated.",
        rich_help_panel=_PANEL,
    ),
]
Without = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAMES",
        help="Leave out these phenomena or categories. Repeatable, or comma-separated.",
        rich_help_panel=_PANEL,
    ),
]
Today = Annotated[
    str | None,
    typer.Option(
        metavar="YYYY-MM-DD",
        help='The date that "yesterday" counts from, in a text that states none.',
        rich_help_panel=_PANEL,
    ),
]


def load_engine(
    engine: str,
    model: str | None,
    parser: str | None,
    rules: list[Path] | None = None,
    only: list[str] | None = None,
    without: list[str] | None = None,
    today: str | None = None,
) -> "Engine":
    from entails import load

    return load(
        engine=engine,
        model=model,
        parser=parser,
        rules=tuple(rules or ()),
        only=names(only),
        without=names(without),
        today=today,
    )


def names(values: list[str] | None) -> tuple[str, ...]:
    return tuple(name.strip() for value in values or () for name in value.split(","))
