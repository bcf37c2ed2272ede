"""`entails check`."""

from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.recipe import Recipe

_VERDICT = "Verdict"


def check(
    sources: Annotated[
        list[Path] | None,
        typer.Option(
            "--source",
            "-s",
            metavar="FILE...",
            help="The documents (text, Markdown, HTML, PDF, docx, JSON, CSV; - for standard "
            "input), in the order that citations count them. Repeatable.",
        ),
    ] = None,
    answer: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The answer or summary; - for standard input."),
    ] = None,
    claim: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The answer itself, in place of a file.")
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The question that a short answer is to.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Check each row with a source and an answer (JSON Lines, JSON, CSV, TSV, xlsx; "
            "- for standard input), and write JSON Lines.",
        ),
    ] = None,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write to a file: .html, .csv, .xlsx and .xml (JUnit) by suffix, "
            "otherwise JSON Lines.",
            show_default=False,
        ),
    ] = STANDARD_STREAM,
    junit: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write JUnit XML."),
    ] = None,
    as_json: options.Json = False,
    pretty: options.Pretty = False,
    threshold: Annotated[
        float | None,
        typer.Option(
            metavar="SCORE",
            help="The score that a claim needs, above 0 and at most 1.",
            rich_help_panel=_VERDICT,
        ),
    ] = None,
    require: Annotated[
        str | None,
        typer.Option(
            metavar="proof", help="Pass only claims that rules prove.", rich_help_panel=_VERDICT
        ),
    ] = None,
    allow_no_claims: Annotated[
        bool,
        typer.Option(
            "--allow-no-claims",
            help="Pass an answer that claims nothing, such as a refusal.",
            rich_help_panel=_VERDICT,
        ),
    ] = False,
    gate: Annotated[
        bool,
        typer.Option(
            "--gate", help="With --input, exit 1 unless every row passes.", rich_help_panel=_VERDICT
        ),
    ] = False,
    fit_threshold: Annotated[
        bool,
        typer.Option(
            "--fit-threshold",
            help="Print the threshold that best matches the labels of the --input rows.",
            rich_help_panel=_VERDICT,
        ),
    ] = False,
    labels: Annotated[
        str | None,
        typer.Option(
            metavar="MAPPING",
            help="What the rows' own labels mean, as in 1=supported,0=unsupported.",
            rich_help_panel=_VERDICT,
        ),
    ] = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Check an answer against its sources, claim by claim. Exit 1 unless it is supported."""
    from entails.cli.batch import Batch
    from entails.cli.commands.check.run import CheckRun

    CheckRun(
        sources=sources or (),
        answer=answer,
        claim=claim,
        question=question,
        batch=Batch(recipe, file, output, jobs, resume, scheduler),
        junit=junit,
        as_json=as_json,
        pretty=pretty,
        threshold=threshold,
        require=require,
        allow_no_claims=allow_no_claims,
        gate=gate,
        fit_threshold=fit_threshold,
        labels=labels,
    ).run()
