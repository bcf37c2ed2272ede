"""`entails graph`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe

_FORMS = {".dot": "dot", ".gv": "dot"}


def graph(
    sentences: Annotated[
        list[str] | None, typer.Argument(help='Sentences, or predicates such as "X buys Y".')
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="A sentence on each line, rows with `text` (JSON Lines, CSV, xlsx), or a "
            "document (Markdown, HTML, PDF, docx); - for standard input.",
        ),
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
            help="Judge at most N pairs for each sentence. By default 4, or more for a short list.",
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(
            metavar="P", help="An unproved edge is doubtful below this probability. By default 0.8."
        ),
    ] = None,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write to a file: .html, .dot, .csv and .xlsx by suffix, otherwise JSON.",
            show_default=False,
        ),
    ] = STANDARD_STREAM,
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Order sentences by generality, merge the equivalent ones, and list contradictions."""
    from entails.applications.graph import Graph, building
    from entails.applications.graph.reading import Input, read_input
    from entails.cli.applying import write_results
    from entails.cli.batch import Batch
    from entails.cli.console import stderr
    from entails.cli.rows import refuse_bad_rows
    from entails.cli.writing import FORMS_BY_SUFFIX, choose_form, open_output
    from entails.formats.documents import read_document
    from entails.parallel.engine import ParallelEngine

    if bool(sentences) == bool(file):
        raise InputError("Give either sentences, each in quotes, or --input FILE.")
    if sentences and (document or len(sentences) == 1):
        raise InputError("Give at least two sentences. A file or a document needs --input FILE.")
    batch = Batch(recipe, file, output)
    batch.refuse_bad_usage(*summary or ())
    forms = FORMS_BY_SUFFIX | _FORMS
    form = choose_form(output, as_json=as_json, pretty=False, from_file=False, forms=forms)
    given = read_input(file, document) if file else Input(sentences=sentences or [])
    if not given.sentences:
        refuse_bad_rows(given.errors, "used")
    summaries = {str(path): read_document(path) for path in summary or ()}
    given.warnings += [f"{n}: {each}" for n, read in summaries.items() for each in read.warnings]

    engine = batch.engine
    engine.prepare()  # a fault of the engine must not be put down to a pair
    if jobs > 1 or scheduler:
        load = recipe.for_workers(engine, jobs, scheduler).load
        engine = ParallelEngine(engine, load, jobs, scheduler)
    with stderr().status("Choosing pairs") as status:
        found = building.graph(
            engine,
            given.document or given.sentences,
            ids=given.ids,
            budget=budget,
            threshold=threshold,
            pick=pick,
            summaries={name: each.text for name, each in summaries.items()},
            progress=lambda done, most: status.update(f"Judged {done:,} of at most {most:,} pairs"),
        )
    found = replace(found, warnings=(*given.warnings, *found.warnings), errors=tuple(given.errors))
    if form in ("dot", "html"):
        with open_output(output) as stream:
            stream.write(found.to_dot() if form == "dot" else found.to_html())
    else:
        write_results([found], Graph, batch, form)
    refuse_bad_rows(given.errors, "used")
