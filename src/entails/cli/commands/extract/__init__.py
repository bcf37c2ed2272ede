"""`entails extract`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe


def extract(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files, folders, or indexes made by `entails index`."),
    ] = None,
    templates: Annotated[
        list[str] | None,
        typer.Option(
            "--template",
            "-t",
            metavar="TEMPLATE",
            help='Such as "X acquired Y", or with a name and a type, '
            '"takeover=X:organization acquired Y". Repeat it for more.',
        ),
    ] = None,
    template_files: Annotated[
        list[Path] | None,
        typer.Option(
            "--templates",
            metavar="FILE",
            help="JSON Lines with a template, and any name and constraints, in each row.",
        ),
    ] = None,
    text: Annotated[
        str | None, typer.Option("--text", metavar="TEXT", help="A text, in place of files.")
    ] = None,
    arguments: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="A B", help="Try only these two phrases of --text, in both orders."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Extract from the text in each row of a file (- for standard input). "
            "A row may give its arguments as x and y.",
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="P", help="How likely a fact must be: 0.5 unless given."),
    ] = None,
    shortlist: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="For given arguments, judge the N likeliest statements: 6 unless given.",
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
    """Find the phrases that make a template such as "X acquired Y" follow from documents."""
    from entails.applications.extract import Extraction
    from entails.applications.extract.rows import ROWS, extract_rows
    from entails.applications.extract.templates import read_templates
    from entails.cli.applying import Application
    from entails.cli.batch import Batch
    from entails.cli.commands.extract.run import Extracting

    if bool(paths) + (text is not None) + (file is not None) != 1:
        raise InputError("Give one of these: files, folders or indexes; --text; or --input FILE.")
    if arguments and text is None:
        raise InputError("--arguments goes with --text. In a file of rows, give x and y.")
    found = read_templates([*(templates or ()), *(template_files or ())])
    batch = Batch(recipe, paths[0] if paths else file, output, jobs, resume, scheduler)
    batch.refuse_bad_usage(*(paths or ()), *(template_files or ()))
    task = Extracting(found, threshold, shortlist)
    extractor = task.extractor(batch.engine)  # a bad option is no row's fault
    if paths:
        task.run(batch, paths, extractor.keys, as_json, pretty)
        return
    own = {"templates": list(map(asdict, found)), "threshold": threshold, "shortlist": shortlist}
    row = {"text": text, **dict(zip("xy", arguments or (), strict=False))}
    Application("extract", Extraction, ROWS, extract_rows, own).run(batch, row, as_json, pretty)
