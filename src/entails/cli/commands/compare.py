"""`entails compare`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from entails.cli import options
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.applications.compare.comparing import Comparison
    from entails.cli.batch import Batch
    from entails.engines import Engine


def compare(
    first: Annotated[str | None, typer.Argument(help="A text, or the reference.")] = None,
    second: Annotated[str | None, typer.Argument(help="Another, or the translation.")] = None,
    *,
    batch: Annotated[
        "Batch",
        options.rows(
            "Compare the fields first and second, or reference and translation, of each row."
        ),
    ],
) -> None:
    """Say whether two texts mean the same, how related they are, and what is dropped or added."""
    from entails.applications.compare.comparing import Comparison
    from entails.cli.applying import Application
    from entails.formats.pairs import PAIRS
    from entails.formats.records.fields import ID_NAMES, Schema

    if batch.file is not None and first is not None:
        raise InputError("Give either two texts or --input, not both.")
    if batch.file is None and second is None:
        raise InputError("Give two texts, each in quotes, or --input FILE.")
    names = {
        "id": ID_NAMES,
        "first": ("first", "reference", "original", *PAIRS.names["text"]),
        "second": ("second", "translation", "candidate", *PAIRS.names["hypothesis"]),
    }
    application = Application("compare", Comparison, Schema(names, ("first", "second")), _apply)
    application.run(batch, {"first": first, "second": second})


def _apply(engine: "Engine", rows: Sequence[Mapping[str, Any]]) -> list["Comparison"]:
    from entails.applications.compare.comparing import compare_all
    from entails.formats.records.cells import as_text

    return compare_all(engine, [(as_text(r.get("first")), as_text(r.get("second"))) for r in rows])
