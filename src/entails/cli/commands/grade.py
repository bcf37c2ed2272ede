"""`entails grade`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from entails.cli import options
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.applications.grade.grading import Grade
    from entails.cli.batch import Batch
    from entails.engines import Engine

# Only under these is each line an answer: a reference may well have several lines.
_SEVERAL = ("references", "reference_answers")
_NAMES = {
    "question": ("question", "question_text", "prompt"),
    "reference": (*_SEVERAL, "reference", "reference_answer", "model_answer", "correct_answer"),
    "answer": ("student_answer", "answer", "response"),
}


def grade(
    answer: Annotated[str | None, typer.Argument(help="The student's answer.")] = None,
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The question, for rows that have none.")
    ] = None,
    reference: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help="A right answer, for rows that have none. Repeatable."),
    ] = None,
    *,
    batch: Annotated[
        "Batch", options.rows("Grade each row, with the fields question, reference and answer.")
    ],
) -> None:
    """Grade a student's answer against reference answers, facet by facet."""
    from entails.applications.grade.grading import Grade
    from entails.cli.applying import Application
    from entails.formats.records.fields import ID_NAMES, Schema

    if batch.file is not None and answer is not None:
        raise InputError("Give either an answer or --input, not both.")
    if batch.file is None and None in (answer, question, reference):
        raise InputError(
            "Give an answer in quotes with --question and --reference, or --input FILE."
        )
    shared = {"question": question, "reference": reference}
    required = tuple(name for name in _NAMES if not shared.get(name))
    schema = Schema({"id": ID_NAMES, "several": _SEVERAL, **_NAMES}, required)
    Application("grade", Grade, schema, _apply, shared).run(batch, {"answer": answer})


def _apply(
    engine: "Engine",
    rows: Sequence[Mapping[str, Any]],
    question: str | None,
    reference: list[str] | None,
) -> list["Grade"]:
    from entails.applications.grade.grading import grade_all
    from entails.formats.records.cells import as_text, as_texts

    submissions = [
        (
            as_text(row.get("question")) or question or "",
            as_texts(row.get("reference"), by_line="several" in row) or reference or [],
            as_text(row.get("answer")),
        )
        for row in rows
    ]
    return grade_all(engine, submissions)
