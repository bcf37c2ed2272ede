"""The options that several commands share."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from entails.cli.files import STANDARD_STREAM
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.cli.batch import Batch

_PANEL = "Engine"
_BATCH_PANEL = "Long runs"


class DeviceName(StrEnum):
    CPU = "cpu"
    CUDA = "cuda"


def output_option(help: str, metavar: str = "FILE") -> Any:
    return typer.Option("--output", "-o", metavar=metavar, help=help, show_default=False)


def threshold_option(help: str, panel: str | None = None) -> Any:
    return typer.Option(metavar="SCORE", help=help, rich_help_panel=panel)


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
        help="Go on with a run that was stopped, from the work kept beside the -o file.",
        rich_help_panel=_BATCH_PANEL,
    ),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same results.")]
Labels = Annotated[
    str | None,
    typer.Option(
        metavar="MAPPING",
        help="What other labels mean, as in 0=entailment,1=neutral,2=contradiction.",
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


def rows(
    help: str, suffixes: str = ".csv, .xlsx and .html", recipe: Recipe = ENGINE
) -> Callable[..., "Batch"]:
    """For `batch: Annotated["Batch", rows(…)]`, which stands for the options of `make`."""
    reads = f"{help} Give - for standard input."
    writes = f"Write to a file: {suffixes} by suffix, otherwise JSON Lines."

    def make(
        file: Annotated[
            Path | None, typer.Option("--input", "-i", metavar="FILE", help=reads)
        ] = None,
        output: Annotated[Path, output_option(writes)] = STANDARD_STREAM,
        as_json: Json = False,
        pretty: Pretty = False,
        jobs: Jobs = 1,
        scheduler: Scheduler = None,
        resume: Resume = False,
        recipe: Recipe = recipe,
    ) -> "Batch":
        from entails.cli.batch import Batch

        return Batch(recipe, file, output, jobs, resume, scheduler, as_json, pretty)

    return make


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the options that a command's parameters `batch` and `recipe` stand for."""
    if batch := inspect.signature(command).parameters.get("batch"):
        command = _expanded(command, "batch", *batch.annotation.__metadata__)
    if recipe := inspect.signature(command).parameters.get("recipe"):
        no_model = {"engine": "rules", "model": None, "device": DeviceName.CPU, "language": None}
        command = _expanded(command, "recipe", _recipe, no_model if recipe.default is RULES else {})
    return command


def _expanded(
    command: Callable[..., None],
    name: str,
    make: Callable[..., object],
    fixed: dict[str, Any] | None = None,
) -> Callable[..., None]:
    own, values = inspect.signature(command), fixed or {}
    kept = {each.name: each for each in own.parameters.values() if each.name != name}
    # A command may declare one of them itself, to take several or to give it another meaning.
    offered = inspect.signature(make).parameters.values()
    added = {each.name: each for each in offered if each.name not in (*kept, *values)}

    @wraps(command)
    def run(**given: Any) -> None:
        made = make(**values, **{each: given.pop(each) for each in added})
        command(**given, **{name: made})

    shown = (kept | added).values()
    run.__signature__ = own.replace(parameters=[*shown])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in shown}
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
