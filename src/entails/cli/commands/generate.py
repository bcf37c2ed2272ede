"""`entails generate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.cli.batch import Batch


def generate(
    text: Annotated[str | None, typer.Argument(help="What is taken as true.")] = None,
    avoid: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD", help="Only sentences without this word, in any inflection. Repeatable."
        ),
    ] = None,
    top: Annotated[
        int, typer.Option(min=1, metavar="N", help="At most this many sentences for each text.")
    ] = 10,
    depth: Annotated[
        int,
        typer.Option(
            min=1, metavar="N", help="At most this many edits, besides those that avoid a word."
        ),
    ] = 2,
    *,
    batch: Annotated[
        "Batch", options.rows("Rows with `text`, and optionally `avoid`.", recipe=options.RULES)
    ],
) -> None:
    """Write sentences that a text entails, each with its proof."""
    from entails.applications.generate import SCHEMA, Generation, generate_rows
    from entails.cli.applying import Application
    from entails.generation.avoiding import Avoided

    if (text is None) == (batch.file is None):
        raise InputError("Give either a text, in quotes, or --input FILE.")
    settings = {"avoid": list(Avoided(avoid or ()).words), "top": top, "depth": depth}
    application = Application("generate", Generation, SCHEMA, generate_rows, settings)
    application.run(batch, {"text": text})
