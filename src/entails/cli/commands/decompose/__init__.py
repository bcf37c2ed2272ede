"""`entails decompose`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch


class Grouping(StrEnum):
    PHENOMENON = "phenomenon"
    CATEGORY = "category"


def decompose(
    text: Annotated[str | None, typer.Argument(help="A text, or a plain sentence.")] = None,
    hypothesis: Annotated[str | None, typer.Argument(help="The text's hypothesis.")] = None,
    sentences: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="Make minimal pairs from a document, a folder or a corpus."
        ),
    ] = None,
    corrected: Annotated[
        Path | None,
        typer.Option(
            "--import", metavar="FILE", help="Read back atomic pairs that were corrected."
        ),
    ] = None,
    negatives: Annotated[
        bool, typer.Option("--negatives", help="Add negatives, to balance the positives.")
    ] = False,
    seed: options.Seed = 0,
    labels: options.Labels = None,
    sets: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Also write a specialized data set for each group."),
    ] = None,
    by: Annotated[Grouping, typer.Option(help="The groups of --sets.")] = Grouping.PHENOMENON,
    *,
    batch: Annotated[
        "Batch", options.rows("Decompose each pair in a file.", ".csv and .xlsx", options.RULES)
    ],
) -> None:
    """Split pairs into atomic pairs, each with one phenomenon, or make them from sentences."""
    from entails.cli.commands.decompose.output import AtomicWriter
    from entails.cli.commands.decompose.task import Decomposing, decomposer_of, sentence_rows
    from entails.cli.rows import refuse_bad_rows
    from entails.formats import Pair, parse_label_mapping, read_atomic_pairs, read_pairs
    from entails.formats.documents import Document

    source = batch.file or sentences or corrected
    if sum(given is not None for given in (text, batch.file, sentences, corrected)) != 1:
        raise InputError("Give one of: a text in quotes, --input, --sentences and --import.")
    if corrected and (negatives or batch.resume):
        raise InputError("--import only reads pairs back, so it takes no --negatives or --resume.")
    mapping = None if labels is None else parse_label_mapping(labels)
    batch = replace(batch, file=source)
    batch.refuse_bad_usage()
    writer = AtomicWriter(batch, sets, by.value)
    if corrected:
        writer.write(read_atomic_pairs(corrected, labels=mapping))
    elif source:
        read = (
            partial(sentence_rows, source)
            if sentences
            else partial(read_pairs, source, labels=mapping)
        )
        with _hinting(), batch.results(Decomposing(negatives, seed), read) as results:
            writer.write(results)
    else:
        row = Document("1", text or "") if hypothesis is None else Pair("1", text or "", hypothesis)
        writer.write([decomposer_of(batch.engine).run(row, negatives, seed)])
    with _hinting():
        refuse_bad_rows(writer.errors, "read" if corrected else "decomposed")


@contextmanager
def _hinting() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if "no 'hypothesis'" in str(error):
            error.add_note("For sentences that have no hypothesis, use --sentences.")
        raise
