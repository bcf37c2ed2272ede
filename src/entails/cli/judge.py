"""`entails judge`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM, input_name
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.engines import Engine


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
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write to a file: .csv and .html by suffix, otherwise JSON Lines.",
            show_default=False,
        ),
    ] = STANDARD_STREAM,
    as_json: options.Json = False,
    pretty: options.Pretty = False,
    engine: options.EngineName = "proof",
    model: options.Model = None,
    parser: options.Parser = None,
    rules: options.Rules = None,
    only: options.Only = None,
    without: options.Without = None,
    today: options.Today = None,
) -> None:
    """Say whether a text entails a hypothesis, contradicts it, or leaves it unknown, and why."""
    from entails.cli.rows import refuse_bad_rows
    from entails.cli.writing import choose_form, open_output, refuse_overwriting, write

    if file is not None and text is not None:
        raise InputError("Give either a text and a hypothesis or --input, not both.")
    if file is None and hypothesis is None:
        raise InputError("Give a text and a hypothesis, each in quotes, or --input FILE.")
    refuse_overwriting(output, [file, *(rules or ())])
    form = choose_form(output, as_json=as_json, pretty=pretty, from_file=file is not None)
    decider = options.load_engine(engine, model, parser, rules, only, without, today)
    with open_output(output) as stream:
        if file is None:
            write([decider.judge(text or "", hypothesis or "")], stream, form)
            return
        errors = _judge_file(decider, file, stream, form)
    refuse_bad_rows(errors, "judged")  # only now, so that the output is kept


def _judge_file(engine: "Engine", file: Path, stream: TextIO, form: str) -> list[str]:
    """Write a result for every row, and return the errors among them."""
    from entails.cli.rows import judge_rows, noting_errors, opened, row_progress
    from entails.cli.writing import write
    from entails.formats import read_pairs

    read = partial(read_pairs, file, ignore_labels=True)
    results = judge_rows(engine, opened(read(), file), input_name(file))
    engine.prepare()
    errors: list[str] = []
    with row_progress(results, "Judging", file, read, stream) as counted:
        write(noting_errors(counted, errors), stream, form)
    return errors
