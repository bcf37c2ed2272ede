"""`entails validate`."""

from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe


def validate(
    question: Annotated[str | None, typer.Argument(help="The question, in quotes.")] = None,
    candidates: Annotated[
        list[str] | None,
        typer.Argument(help="Answers to rank. Without any, the texts and sources are ranked."),
    ] = None,
    texts: Annotated[
        list[str] | None,
        typer.Option("--text", metavar="TEXT", help="A passage to go by. Repeat it for more."),
    ] = None,
    sources: Annotated[
        list[Path] | None,
        typer.Option("--source", metavar="FILE", help="A document to go by. Repeat it for more."),
    ] = None,
    fill: Annotated[
        tuple[str, str, str] | None,
        typer.Option(
            metavar="ENTITY SLOT VALUE",
            help="In place of a question, a knowledge base's entry. The slot is a name such as "
            'date_of_birth, or a template such as "X works for Y".',
        ),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Validate each row of a file (- for standard input): a source, with a question "
            "and any candidates, or with an entity, a slot and a value.",
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="P", help="How likely a valid answer must be: 0.5 unless given."),
    ] = None,
    output: options.OutputFile = STANDARD_STREAM,
    as_json: options.Json = False,
    pretty: options.Pretty = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Rank answers or passages for a question, or validate a knowledge base's entries."""
    from entails.applications.validate import Validation
    from entails.applications.validate.rows import ROWS, validate_rows
    from entails.cli.applying import Application
    from entails.cli.batch import Batch
    from entails.documents.checker import Checker

    source = [*(texts or ()), *(sources or ())]
    if (question is not None) + (fill is not None) + (file is not None) != 1:
        raise InputError("Give one of these: a question in quotes, --fill, or --input FILE.")
    if bool(source) == (file is not None):
        raise InputError("Give --text or --source with a question or --fill, and not with --input.")
    row = {"source": source, "question": question, "candidates": candidates or None}
    if fill:
        row = {"source": source, **dict(zip(("entity", "slot", "candidates"), fill, strict=True))}
    batch = Batch(recipe, file, output, jobs, resume, scheduler)
    batch.refuse_bad_usage(*(sources or ()))
    Checker(batch.engine, threshold)  # a bad threshold is no row's fault
    application = Application("validate", Validation, ROWS, validate_rows, {"threshold": threshold})
    application.run(batch, row, as_json, pretty)
