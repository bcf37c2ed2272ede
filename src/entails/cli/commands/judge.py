"""`entails judge`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.cli.files import input_name
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch


def judge(
    text: Annotated[str | None, typer.Argument(help="What is taken as true.")] = None,
    hypothesis: Annotated[str | None, typer.Argument(help="The claim to judge.")] = None,
    *,
    batch: Annotated[
        "Batch", options.rows("Judge each pair in a file (JSON Lines, JSON, CSV, TSV, xlsx, XML).")
    ],
) -> None:
    """Say whether a text entails a hypothesis, contradicts it, or leaves it unknown, and why."""
    from entails.cli.tasks import Judging
    from entails.cli.writing import write
    from entails.formats import read_pairs
    from entails.formats.output.tables import JUDGEMENTS

    if batch.file is not None and text is not None:
        raise InputError("Give either a text and a hypothesis or --input, not both.")
    if batch.file is None and hypothesis is None:
        raise InputError("Give a text and a hypothesis, each in quotes, or --input FILE.")
    batch.refuse_bad_usage()
    show = partial(write, output=batch.output, form=batch.form(), table=JUDGEMENTS)
    if file := batch.file:
        task = Judging(input_name(file))
        batch.run(task, lambda: enumerate(read_pairs(file, ignore_labels=True), 1), show, "judged")
    else:
        show([batch.engine.judge(text or "", hypothesis or "")])
