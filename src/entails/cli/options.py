"""The options that several commands share."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from entails.recipe import Recipe

_PANEL = "Engine"
_BATCH_PANEL = "Long runs"


class DeviceName(StrEnum):
    CPU = "cpu"
    CUDA = "cuda"


OutputFile = Annotated[
    Path,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write to a file: .csv, .xlsx and .html by suffix, otherwise JSON Lines.",
        show_default=False,
    ),
]
Jobs = Annotated[
    int,
    typer.Option(
        min=1,
        metavar="N",
        help="Spread the work over this many processes. The results are the same.",
        rich_help_panel=_BATCH_PANEL,
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="Spread the work over this Dask cluster, which sees the text. "
        "The results are the same.",
        rich_help_panel=_BATCH_PANEL,
    ),
]
Resume = Annotated[
    bool,
    typer.Option(
        "--resume",
        help="Go on with a run that was stopped, from the rows kept beside the -o file.",
        rich_help_panel=_BATCH_PANEL,
    ),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same results.")]
Labels = Annotated[
    str | None,
    typer.Option(
        metavar="MAPPING",
        help="What the files' own labels mean, as in 0=entailment,1=neutral,2=contradiction.",
    ),
]
TwoWay = Annotated[
    bool, typer.Option("--two-way", help="Count contradiction and unknown as one label.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Pretty = Annotated[
    bool, typer.Option("--pretty", help="Print readable results in place of JSON Lines.")
]
EngineName = Annotated[
    str,
    typer.Option(
        metavar="NAME|FILE",
        help="The decider: proof (rules, then the model), rules (no model), model (no rules), "
        "a classic one such as edits or alignment, or the file of a trained one.",
        rich_help_panel=_PANEL,
    ),
]
Model = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|DIR",
        help="An NLI model: DeBERTa-v3, or any with --engine model.",
        rich_help_panel=_PANEL,
    ),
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
Language = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", help="For edits: a language other than English.", rich_help_panel=_PANEL
    ),
]
Device = Annotated[DeviceName, typer.Option(help="Where the model runs.", rich_help_panel=_PANEL)]
Today = Annotated[
    str | None,
    typer.Option(
        metavar="YYYY-MM-DD",
        help='The date that "yesterday" counts from, in a text that states none.',
        rich_help_panel=_PANEL,
    ),
]


# The defaults of a command's `recipe`, which stands for the engine's options, or the rules' alone.
ENGINE, RULES = Recipe(), Recipe("rules")


def with_engine_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the options of `_recipe` in the place of a command's parameter `recipe`."""
    own = inspect.signature(command)
    if "recipe" not in own.parameters:
        return command
    shared = dict(inspect.signature(_recipe).parameters)
    fixed: dict[str, Any] = {"engine": "rules"} if own.parameters["recipe"].default is RULES else {}
    for name in ("engine", "model", "device", "language") if fixed else ():
        del shared[name]
    # A command may declare one of them itself, to take several or to give it another meaning.
    added = [each for name, each in shared.items() if name not in own.parameters]

    @wraps(command)
    def run(**given: Any) -> None:
        chosen = {each.name: given.pop(each.name) for each in added}
        command(**given, recipe=_recipe(**(fixed | chosen)))

    kept = [each for name, each in own.parameters.items() if name != "recipe"]
    run.__signature__ = own.replace(parameters=[*kept, *added])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in (*kept, *added)}
    return run


def _recipe(
    engine: EngineName = "proof",
    model: Model = None,
    parser: Parser = None,
    rules: Rules = None,
    only: Only = None,
    without: Without = None,
    today: Today = None,
    device: Device = DeviceName.CPU,
    language: Language = None,
) -> Recipe:
    chosen = tuple(rules or ()), names(only), names(without)
    return Recipe(engine, model, parser, *chosen, today, device.value, language)


def names(values: list[str] | None) -> tuple[str, ...]:
    return tuple(name.strip() for value in values or () for name in value.split(","))
