"""A student's answer against reference answers, facet by facet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

from entails.applications.grade.facets import Facet, Status, asked_for
from entails.applications.grade.reading import Reading, Submission, read
from entails.applications.result import Result
from entails.applications.weights import weighed
from entails.engines import Engine
from entails.proof import Judgement, Label
from entails.render.sheets import Listing, Sheet


class Mark(StrEnum):
    CORRECT = "correct"
    CONTRADICTORY = "contradictory"
    INCORRECT = "incorrect"


@dataclass(frozen=True, kw_only=True)
class Grade(Result):
    question: str
    answer: str
    reference: str  # the closest of those given
    label: Mark
    basis: Literal["facets", "estimate"]  # an estimate, where the facets leave the label open
    facets: tuple[Facet, ...]
    converse: Judgement | None  # of the reference against the answer

    columns = ("question", "answer", "reference", "label", "basis", *(s.value for s in Status))

    def sheet(self) -> Sheet:
        wanted = asked_for(self.facets)
        covered = sum(each.status is Status.COVERED for each in wanted)
        headline = f"{self.label.upper()}. Facets covered: {covered} of {len(wanted)}."
        if self.basis == "estimate":
            headline += " The label is an estimate."
        facts = {"Question": self.question, "Reference": self.reference, "Answer": self.answer}
        rows = [(f.text, f.status, f.judgement.basis if f.judgement else "") for f in self.facets]
        proofs = [each for facet in self.facets for each in (facet.judgement, facet.given)]
        listing = Listing(("Facet", "Status", "Basis"), rows)
        return Sheet(
            headline, facts, [listing], [each for each in (*proofs, self.converse) if each]
        )

    @staticmethod
    def cells(saved: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
        yield dict(saved) | {
            status.value: "\n".join(f["text"] for f in saved["facets"] if f["status"] == status)
            for status in Status
        }


def grade(engine: Engine, question: str, reference: str | Iterable[str], answer: str) -> Grade:
    return grade_all(engine, [(question, reference, answer)])[0]


def grade_all(engine: Engine, submissions: Sequence[Submission]) -> list[Grade]:
    return [_grade(each, engine.signature) for each in read(engine, submissions)]


def possible_marks(reading: Reading) -> list[Mark]:
    """What the facets leave open. A label never goes against them."""
    if not reading.converse:
        return [Mark.INCORRECT]
    statuses = {each.status for each in reading.facets}
    wanted = {each.status for each in asked_for(reading.facets)}
    only_repeats = Status.REPEATED in statuses and Status.COVERED not in statuses
    if Status.CONTRADICTED in statuses or only_repeats:
        return [Mark.CONTRADICTORY, Mark.INCORRECT]
    if wanted == {Status.COVERED} and reading.converse.label is not Label.CONTRADICTION:
        return [Mark.CORRECT]
    return list(Mark)


def _grade(reading: Reading, signature: str) -> Grade:
    marks = possible_marks(reading)
    label = max(marks, key=lambda mark: weighed(mark, reading.signals)) if marks[1:] else marks[0]
    return Grade(
        question=reading.question,
        answer=reading.answer,
        reference=reading.reference,
        label=label,
        basis="estimate" if marks[1:] else "facets",
        facets=reading.facets,
        converse=reading.converse,
        signature=signature,
    )
