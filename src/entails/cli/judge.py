"""`entails judge`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from entails.cli import options
from entails.cli.console import progress, stderr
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
    pretty: Annotated[
        bool, typer.Option("--pretty", help="Print readable proofs in place of JSON Lines.")
    ] = False,
    engine: options.EngineName = "proof",
    model: options.Model = None,
    parser: options.Parser = None,
    rules: options.Rules = None,
    only: options.Only = None,
    without: options.Without = None,
    today: options.Today = None,
) -> None:
    """Say whether a text entails a hypothesis, contradicts it, or leaves it unknown, and why."""
    from entails.cli.writing import choose_form, open_output, write

    if file is not None and text is not None:
        raise InputError("Give either a text and a hypothesis or --input, not both.")
    if file is None and hypothesis is None:
        raise InputError("Give a text and a hypothesis, each in quotes, or --input FILE.")
    if file is not None and output.is_file() and output.resolve() == file.resolve():
        raise InputError(f"{output} is the input. Choose another name for the output.")
    form = choose_form(output, as_json=as_json, pretty=pretty, from_file=file is not None)
    decider = options.load_engine(engine, model, parser, rules, only, without, today)
    with open_output(output) as stream:
        if file is None:
            write([decider.judge(text or "", hypothesis or "")], stream, form)
            return
        errors = _judge_file(decider, file, stream, form)
    if errors:  # only now, so that the output is kept
        count = "1 row" if len(errors) == 1 else f"{len(errors):,} rows"
        raise InputError(f"{count} could not be judged. The first: {errors[0]}")


def _judge_file(engine: "Engine", file: Path, stream: TextIO, form: str) -> list[str]:
    """Write a result for every row, and return the errors among them."""
    from entails.cli.rows import judge_rows
    from entails.cli.writing import write
    from entails.formats import BadRow, read_pairs
    from entails.proof import Judgement

    rows = read_pairs(file, ignore_labels=True)
    first = next(rows, None)  # an unreadable file is reported before anything is downloaded
    if first is None:
        raise InputError(f"There are no pairs in {input_name(file)}.")
    engine.prepare()
    errors = []

    def noting_errors(results: Iterable[Judgement | BadRow]) -> Iterator[Judgement | BadRow]:
        for result in results:
            if isinstance(result, BadRow):
                errors.append(result.error)
            yield result

    # Results that scroll past are progress enough, and a bar would be drawn over them.
    hidden = (stream is sys.stdout and stream.isatty()) or not stderr().is_terminal
    can_count = not hidden and file.is_file()  # a pipe can be read only once
    total = sum(1 for _ in read_pairs(file, ignore_labels=True)) if can_count else None
    results = judge_rows(engine, chain([first], rows), input_name(file))
    with progress(results, "Judging", total, hidden) as counted:
        write(noting_errors(counted), stream, form)
    return errors
