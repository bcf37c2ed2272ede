"""`entails index` and `entails search`."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.console import Output, complain, progress
from entails.cli.exits import Status
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.recipe import Recipe

Budget = Annotated[
    int | None,
    typer.Option(
        metavar="WORDS",
        help="About how many words of the corpus a search reads: 500 unless given. "
        "More finds more, and takes longer.",
    ),
]


def index(
    paths: Annotated[
        list[Path],
        typer.Argument(
            help="Files, folders, and JSON Lines with id and text in each row; "
            "- for standard input."
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="INDEX", help="The index to make or add to.")
    ],
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Put documents into a one-file index, to search them for evidence."""
    from entails.documents.corpus.gathering import gather
    from entails.documents.corpus.indexing import add_documents
    from entails.render import counted, printable

    if output == STANDARD_STREAM:
        raise InputError("An index cannot go to standard output. Give -o the name of a file.")
    with progress(gather(paths, output), "Indexing") as documents:
        done = add_documents(output, documents, jobs, scheduler)
    for message in (
        *(f"Warning: {each}" for each in done.warnings),
        *(e.error for e in done.errors),
    ):
        complain(message)
    if as_json:
        print(json.dumps(done.to_dict()), flush=True)
    else:
        left_out = f", {len(done.errors):,} left out" if done.errors else ""
        Output().print(
            f"{printable(str(output))} has {counted(done.documents, 'document')}: "
            f"{done.added:,} added, {done.replaced:,} replaced, {done.unchanged:,} unchanged"
            f"{left_out}.",
            soft_wrap=True,
        )
    if done.errors:
        sys.exit(Status.BAD_INPUT)


def search(
    index: Annotated[Path, typer.Argument(help="A file made by `entails index`.")],
    hypothesis: Annotated[str | None, typer.Argument(help="The claim to look for.")] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="Search for the hypothesis or claim in each row of a file "
            "(- for standard input), and write JSON Lines.",
        ),
    ] = None,
    output: options.OutputFile = STANDARD_STREAM,
    budget: Budget = None,
    as_json: options.Json = False,
    pretty: options.Pretty = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Find the sentences in an index that entail or contradict a hypothesis."""
    from entails import open_index
    from entails.cli.batch import Batch
    from entails.cli.rows import noting_errors, refuse_bad_rows
    from entails.cli.tasks import Searching
    from entails.cli.writing import choose_form, write
    from entails.formats.output.tables import HITS
    from entails.formats.searches import read_queries

    if (file is None) == (hypothesis is None):
        raise InputError("After the index, give either a hypothesis in quotes or --input FILE.")
    batch = Batch(recipe, file, output, jobs, resume, scheduler)
    batch.refuse_bad_usage(index)
    form = choose_form(output, as_json=as_json, pretty=pretty, from_file=file is not None)
    if file is None:
        searcher = open_index(index, engine=batch.engine, budget=budget)
        write([searcher.search(hypothesis or "")], output, form, HITS)
        return
    errors: list[str] = []
    with batch.results(Searching(index, budget), partial(read_queries, file)) as results:
        write(noting_errors(results, errors), output, form, HITS)
    refuse_bad_rows(errors, "searched for")  # only now, so that the output is kept
