"""`entails extract`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch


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
            '"takeover=X:organization acquired Y". Repeatable.',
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
    threshold: Annotated[
        float | None,
        options.threshold_option("How likely a fact must be: 0.5 unless given."),
    ] = None,
    shortlist: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="For given arguments, judge the N likeliest statements: 6 unless given.",
        ),
    ] = None,
    *,
    batch: Annotated[
        "Batch",
        options.rows("Extract from the text in each row, which may give its arguments as x and y."),
    ],
) -> None:
    """Find the phrases that make a template such as "X acquired Y" follow from documents."""
    from entails.applications.extract import Extraction
    from entails.applications.extract.rows import ROWS, extract_rows
    from entails.applications.extract.templates import read_templates
    from entails.cli.applying import Application
    from entails.cli.commands.extract.run import Extracting

    if bool(paths) + (text is not None) + (batch.file is not None) != 1:
        raise InputError("Give one of these: files, folders or indexes; --text; or --input FILE.")
    if arguments and text is None:
        raise InputError("--arguments goes with --text. In a file of rows, give x and y.")
    found = read_templates([*(templates or ()), *(template_files or ())])
    if paths:
        batch = replace(batch, file=paths[0])
    batch.refuse_bad_usage(*(paths or ())[1:], *(template_files or ()))
    task = Extracting(found, threshold, shortlist)
    extractor = task.extractor(batch.engine)  # a bad option is no row's fault
    if paths:
        task.run(batch, paths, extractor.keys)
        return
    own = {"templates": list(map(asdict, found)), "threshold": threshold, "shortlist": shortlist}
    row = {"text": text, **dict(zip("xy", arguments or (), strict=False))}
    Application("extract", Extraction, ROWS, extract_rows, own).run(batch, row)
