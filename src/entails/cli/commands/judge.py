"""`entails judge`."""

from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM, input_name
from entails.errors import InputError
from entails.recipe import Recipe


def judge(
    text: Annotated[str | None, typer.Argument(help="What is taken as true.")] = None,
    hypothesis: Annotated[str | None, typer.Argument(help="The claim to judge.")] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Judge each pair in a file (JSON Lines, JSON, CSV, TSV, xlsx, XML; "
            "- for standard input), and write JSON Lines.",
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
    """Say whether a text entails a hypothesis, contradicts it, or leaves it unknown, and why."""
    from entails.cli.batch import Batch
    from entails.cli.rows import noting_errors, refuse_bad_rows
    from entails.cli.tasks import Judging
    from entails.cli.writing import choose_form, write
    from entails.formats import read_pairs
    from entails.formats.output.tables import JUDGEMENTS

    if file is not None and text is not None:
        raise InputError("Give either a text and a hypothesis or --input, not both.")
    if file is None and hypothesis is None:
        raise InputError("Give a text and a hypothesis, each in quotes, or --input FILE.")
    batch = Batch(recipe, file, output, jobs, resume, scheduler)
    batch.refuse_bad_usage()
    form = choose_form(output, as_json=as_json, pretty=pretty, from_file=file is not None)
    if file is None:
        write([batch.engine.judge(text or "", hypothesis or "")], output, form, JUDGEMENTS)
        return
    errors: list[str] = []
    task = Judging(input_name(file))
    with batch.results(task, lambda: enumerate(read_pairs(file, ignore_labels=True), 1)) as results:
        write(noting_errors(results, errors), output, form, JUDGEMENTS)
    refuse_bad_rows(errors, "judged")  # only now, so that the output is kept
