"""`entails generate`."""

from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe


def generate(
    text: Annotated[str | None, typer.Argument(help="What is taken as true.")] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Rows with `text`, and optionally `avoid` (JSON Lines, JSON, CSV, TSV, xlsx; "
            "- for standard input).",
        ),
    ] = None,
    avoid: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD", help="Only sentences without this word, in any inflection. Repeatable."
        ),
    ] = None,
    top: Annotated[
        int, typer.Option(min=1, metavar="N", help="At most this many sentences for each text.")
    ] = 10,
    depth: Annotated[
        int,
        typer.Option(
            min=1, metavar="N", help="At most this many edits, besides those that avoid a word."
        ),
    ] = 2,
    output: options.OutputFile = STANDARD_STREAM,
    as_json: options.Json = False,
    pretty: options.Pretty = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.RULES,
) -> None:
    """Write sentences that a text entails, each with its proof."""
    from entails.applications.generate import SCHEMA, Generation, generate_rows
    from entails.cli.applying import Application
    from entails.cli.batch import Batch
    from entails.generation.avoiding import Avoided

    if (text is None) == (file is None):
        raise InputError("Give either a text, in quotes, or --input FILE.")
    settings = {"avoid": list(Avoided(avoid or ()).words), "top": top, "depth": depth}
    application = Application("generate", Generation, SCHEMA, generate_rows, settings)
    batch = Batch(recipe, file, output, jobs, resume, scheduler)
    application.run(batch, {"text": text}, as_json, pretty)
