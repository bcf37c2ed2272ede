"""`entails index` and `entails search`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.cli.console import Output, complain, print_json, progress
from entails.cli.exits import Status
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch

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
    output: Annotated[Path, options.output_option("The index to make or add to.", "INDEX")],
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
        print_json(done.to_dict())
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
    budget: Budget = None,
    *,
    batch: Annotated[
        "Batch", options.rows("Search for the hypothesis or claim in each row of a file.")
    ],
) -> None:
    """Find the sentences in an index that entail or contradict a hypothesis."""
    from entails import open_index
    from entails.cli.tasks import Searching
    from entails.cli.writing import write
    from entails.formats.output.tables import HITS
    from entails.formats.searches import read_queries

    if (batch.file is None) == (hypothesis is None):
        raise InputError("After the index, give either a hypothesis in quotes or --input FILE.")
    batch.refuse_bad_usage(index)
    show = partial(write, output=batch.output, form=batch.form(), table=HITS)
    if batch.file:
        batch.run(Searching(index, budget), partial(read_queries, batch.file), show, "searched for")
    else:
        show([open_index(index, engine=batch.engine, budget=budget).search(hypothesis or "")])
