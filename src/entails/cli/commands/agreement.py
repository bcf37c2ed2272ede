"""`entails agreement`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.console import Output, print_json
from entails.cli.files import refuse_reading_twice


def agreement(
    first: Annotated[Path, typer.Argument(help="Atomic pairs, or rows with `id` and `phenomena`.")],
    second: Annotated[Path, typer.Argument(help="Another annotation of the same pairs.")],
    pairs: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The annotated pairs: to count those with no phenomena, and to split by label.",
        ),
    ] = None,
    labels: options.Labels = None,
    as_json: options.Json = False,
) -> None:
    """Say how far two annotations agree on the phenomena in each pair."""
    from entails.cli.rows import refuse_bad_rows
    from entails.evaluation.atomic.agreement import agree
    from entails.evaluation.atomic.view import render_agreement
    from entails.formats import BadRow, Pair, parse_label_mapping, read_pairs
    from entails.formats.atomic import read_annotation

    refuse_reading_twice([first, second, pairs])
    gold = None
    if pairs:
        rows = list(read_pairs(pairs, labels=parse_label_mapping(labels) if labels else None))
        refuse_bad_rows([row.error for row in rows if isinstance(row, BadRow)], "read")
        gold = {row.id: row.label for row in rows if isinstance(row, Pair)}
    result = agree(read_annotation(first), read_annotation(second), gold)
    if as_json:
        print_json(asdict(result))
    else:
        Output().print(render_agreement(result))
