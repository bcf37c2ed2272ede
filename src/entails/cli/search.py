"""`entails index` and `entails search`."""

import json
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from entails.cli import options
from entails.cli.console import Output, complain, progress
from entails.cli.exits import Status
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.formats import BadRow
    from entails.proof import Search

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
) -> None:
    """Put documents into a one-file index, to search them for evidence."""
    from entails.documents.corpus.gathering import gather
    from entails.documents.corpus.indexing import add_documents
    from entails.render import counted, printable

    if output == STANDARD_STREAM:
        raise InputError("An index cannot go to standard output. Give -o the name of a file.")
    with progress(gather(paths, output), "Indexing") as documents:
        done = add_documents(output, documents)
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
    budget: Budget = None,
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
    """Find the sentences in an index that entail or contradict a hypothesis."""
    from entails import open_index
    from entails.cli.rows import noting_errors, opened, refuse_bad_rows, row_progress
    from entails.cli.writing import choose_form, open_output, refuse_overwriting
    from entails.formats.searches import read_queries

    if (file is None) == (hypothesis is None):
        raise InputError("After the index, give either a hypothesis in quotes or --input FILE.")
    refuse_overwriting(output, [index, file, *(rules or ())])
    form = choose_form(output, as_json=as_json, pretty=pretty, from_file=file is not None)
    decider = options.load_engine(engine, model, parser, rules, only, without, today)
    searcher = open_index(index, engine=decider, budget=budget)
    errors: list[str] = []
    with open_output(output) as stream:
        if file is None:
            _write([searcher.search(hypothesis or "")], stream, form)
            return
        read = partial(read_queries, file)
        results = searcher.search_all(opened(read(), file))
        decider.prepare()
        with row_progress(results, "Searching", file, read, stream) as counted:
            _write(noting_errors(counted, errors), stream, form)
    refuse_bad_rows(errors, "searched for")  # only now, so that the output is kept


def _write(results: Iterable["Search | BadRow"], stream: TextIO, form: str) -> None:
    from entails.cli.writing import write
    from entails.formats.searches import write_hits

    if form == "csv":
        write_hits((result.to_dict() for result in results), stream)
    else:
        write(results, stream, form)
