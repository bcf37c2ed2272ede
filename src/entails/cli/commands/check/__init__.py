"""`entails check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options

if TYPE_CHECKING:
    from entails.cli.batch import Batch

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
    junit: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write JUnit XML."),
    ] = None,
    threshold: Annotated[
        float | None,
        options.threshold_option("The score that a claim needs, above 0 and at most 1.", _VERDICT),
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
    *,
    batch: Annotated[
        "Batch",
        options.rows(
            "Check each row with a source and an answer.", ".html, .csv, .xlsx and .xml (JUnit)"
        ),
    ],
) -> None:
    """Check an answer against its sources, claim by claim. Exit 1 unless it is supported."""
    from entails.cli.commands.check.run import CheckRun

    CheckRun(
        sources=sources or (),
        answer=answer,
        claim=claim,
        question=question,
        batch=batch,
        junit=junit,
        threshold=threshold,
        require=require,
        allow_no_claims=allow_no_claims,
        gate=gate,
        fit_threshold=fit_threshold,
        labels=labels,
    ).run()
