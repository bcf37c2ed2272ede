"""`entails graph`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch

_FORMS = {".dot": "dot", ".gv": "dot"}


def graph(
    sentences: Annotated[
        list[str] | None, typer.Argument(help='Sentences, or predicates such as "X buys Y".')
    ] = None,
    document: Annotated[
        bool, typer.Option("--document", help="Read the file as running text, not line by line.")
    ] = False,
    pick: Annotated[
        int,
        typer.Option(min=0, metavar="N", help="Pick the N sentences that cover most claims."),
    ] = 0,
    summary: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Rank this summary by the claims it covers. Repeatable."),
    ] = None,
    budget: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Judge at most N pairs for each sentence. By default 4; more if they are few.",
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        options.threshold_option("An unproved edge is doubtful below this: 0.8 unless given."),
    ] = None,
    *,
    batch: Annotated[
        "Batch",
        options.rows(
            "A sentence on each line, rows with `text`, or a document (Markdown, HTML, PDF, docx).",
            ".html, .dot, .csv and .xlsx",
        ),
    ],
) -> None:
    """Order sentences by generality, merge the equivalent ones, and list contradictions."""
    from entails.applications.graph import Graph, building
    from entails.applications.graph.reading import Input, read_input
    from entails.cli.applying import write_results
    from entails.cli.console import stderr
    from entails.cli.rows import refuse_bad_rows
    from entails.cli.unfinished import saved_work
    from entails.cli.writing import FORMS_BY_SUFFIX, open_output
    from entails.formats.documents import read_document

    if bool(sentences) == bool(batch.file):
        raise InputError("Give either sentences, each in quotes, or --input FILE.")
    if sentences and (document or len(sentences) == 1):
        raise InputError("Give at least two sentences. A file or a document needs --input FILE.")
    batch.refuse_bad_usage(*summary or ())
    form = batch.form(FORMS_BY_SUFFIX | _FORMS, by_row=False)
    given = read_input(batch.file, document) if batch.file else Input(sentences=sentences or [])
    if not given.sentences:
        refuse_bad_rows(given.errors, "used")
    summaries = {str(path): read_document(path) for path in summary or ()}
    given.warnings += [f"{n}: {each}" for n, read in summaries.items() for each in read.warnings]

    beside = batch.output if batch.file else STANDARD_STREAM  # arguments are not worth resuming
    with saved_work(beside, batch.settings("graph", ()), batch.resume, "judgement") as saved:
        with stderr().status("Choosing pairs") as status:
            found = building.graph(
                batch.spread_engine(),
                given.document or given.sentences,
                ids=given.ids,
                budget=budget,
                threshold=threshold,
                pick=pick,
                summaries={name: each.text for name, each in summaries.items()},
                progress=lambda n, most: status.update(f"Judged {n:,} of at most {most:,} pairs"),
                saved=saved,
            )
        warnings = (*given.warnings, *found.warnings)
        found = replace(found, warnings=warnings, errors=tuple(given.errors))
        if form in ("dot", "html"):
            with open_output(batch.output) as stream:
                stream.write(found.to_dot() if form == "dot" else found.to_html())
        else:
            write_results([found], Graph, batch, form)
    refuse_bad_rows(given.errors, "used")
