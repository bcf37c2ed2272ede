"""`entails validate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch


def validate(
    question: Annotated[str | None, typer.Argument(help="The question, in quotes.")] = None,
    candidates: Annotated[
        list[str] | None,
        typer.Argument(help="Answers to rank. Without any, the texts and sources are ranked."),
    ] = None,
    texts: Annotated[
        list[str] | None,
        typer.Option("--text", metavar="TEXT", help="A passage to go by. Repeatable."),
    ] = None,
    sources: Annotated[
        list[Path] | None,
        typer.Option("--source", "-s", metavar="FILE", help="A document to go by. Repeatable."),
    ] = None,
    fill: Annotated[
        tuple[str, str, str] | None,
        typer.Option(
            metavar="ENTITY SLOT VALUE",
            help="In place of a question, a knowledge base's entry. The slot is a name such as "
            'date_of_birth, or a template such as "X works for Y".',
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        options.threshold_option("How likely a valid answer must be: 0.5 unless given."),
    ] = None,
    *,
    batch: Annotated[
        "Batch",
        options.rows(
            "Validate each row: a source, with a question and any candidates, "
            "or with an entity, a slot and a value."
        ),
    ],
) -> None:
    """Rank answers or passages for a question, or validate a knowledge base's entries."""
    from entails.applications.validate import Validation
    from entails.applications.validate.rows import ROWS, validate_rows
    from entails.cli.applying import Application
    from entails.documents.checker import Checker

    source = [*(texts or ()), *(sources or ())]
    if (question is not None) + (fill is not None) + (batch.file is not None) != 1:
        raise InputError("Give one of these: a question in quotes, --fill, or --input FILE.")
    if bool(source) == (batch.file is not None):
        raise InputError("Give --text or --source with a question or --fill, and not with --input.")
    row = {"source": source, "question": question, "candidates": candidates or None}
    if fill:
        row = {"source": source, **dict(zip(("entity", "slot", "candidates"), fill, strict=True))}
    batch.refuse_bad_usage(*(sources or ()))
    Checker(batch.engine, threshold)  # a bad threshold is no row's fault
    application = Application("validate", Validation, ROWS, validate_rows, {"threshold": threshold})
    application.run(batch, row)
