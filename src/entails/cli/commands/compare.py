"""`entails compare`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe

if TYPE_CHECKING:
    from entails.applications.compare.comparing import Comparison
    from entails.engines import Engine


def compare(
    first: Annotated[str | None, typer.Argument(help="A text, or the reference.")] = None,
    second: Annotated[str | None, typer.Argument(help="Another, or the translation.")] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Compare the fields first and second, or reference and translation, of each "
            "row in a file (- for standard input), and write JSON Lines.",
        ),
    ] = None,
    output: options.OutputFile = STANDARD_STREAM,
    as_json: options.Json = False,
    pretty: options.Pretty = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Say whether two texts mean the same, how related they are, and what is dropped or added."""
    from entails.applications.compare.comparing import Comparison
    from entails.cli.applying import Application
    from entails.cli.batch import Batch
    from entails.formats.pairs import PAIRS
    from entails.formats.records.fields import ID_NAMES, Schema

    if file is not None and first is not None:
        raise InputError("Give either two texts or --input, not both.")
    if file is None and second is None:
        raise InputError("Give two texts, each in quotes, or --input FILE.")
    names = {
        "id": ID_NAMES,
        "first": ("first", "reference", "original", *PAIRS.names["text"]),
        "second": ("second", "translation", "candidate", *PAIRS.names["hypothesis"]),
    }
    application = Application("compare", Comparison, Schema(names, ("first", "second")), _apply)
    batch = Batch(recipe, file, output, jobs, resume, scheduler)
    application.run(batch, {"first": first, "second": second}, as_json, pretty)


def _apply(engine: "Engine", rows: Sequence[Mapping[str, Any]]) -> list["Comparison"]:
    from entails.applications.compare.comparing import compare_all
    from entails.formats.records.cells import as_text

    return compare_all(engine, [(as_text(r.get("first")), as_text(r.get("second"))) for r in rows])
