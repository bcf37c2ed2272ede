"""What a validation finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from entails.applications.result import Result
from entails.proof import Judgement
from entails.proof.check import CheckedClaim
from entails.render.findings import on_own_text, score
from entails.render.sheets import Listing, Sheet
from entails.render.text import shortened


@dataclass(frozen=True, kw_only=True)
class Answer:
    position: int  # of the candidate or the passage among those given, from 0
    answer: str | None  # None for a passage that has no phrase of the expected type
    valid: bool = False
    score: float = 0.0
    passage: str | None = None  # where passages are ranked
    note: str | None = None  # why it is not valid, where the judgement does not say
    judgement: CheckedClaim | Judgement | None = None  # None where nothing was worth judging


@dataclass(frozen=True, kw_only=True)
class Validation(Result):
    columns = (
        *("question", "expected", "rank", "position", "answer", "valid", "score", "label", "basis"),
        *("statement", "evidence", "passage", "note", "warnings"),
    )

    question: str  # for a slot, its template with the entity in it
    expected: str | None  # "person", "organization", "place", "time", "number" or "yes or no"
    answers: tuple[Answer, ...]  # best first
    warnings: tuple[str, ...] = ()  # what could not be read in the sources

    @property
    def best(self) -> Answer | None:
        """The first of the valid answers."""
        return next((each for each in self.answers if each.valid), None)

    def sheet(self) -> Sheet:
        facts = {
            "Question": self.question,
            "Expected": self.expected,
            "Warnings": " ".join(self.warnings),
        }
        has_passages = any(each.passage for each in self.answers)
        headings = ("Answer", "Valid", "Score", "Basis", "Passage" if has_passages else "Why")
        judgements = (each.judgement for each in self.answers if each.judgement)
        return Sheet(
            f"Best answer: {self.best.answer}" if self.best else "No answer is valid.",
            {name: value for name, value in facts.items() if value},
            [Listing(headings, list(map(_row, self.answers)))],
            [on_own_text(j) if isinstance(j, CheckedClaim) else j for j in judgements if j.text],
        )

    @staticmethod
    def cells(saved: Mapping[str, Any]) -> Iterable[Mapping[str, Any]]:
        for rank, answer in enumerate(saved["answers"], 1):
            judgement = answer["judgement"] or {}
            yield {
                **saved,
                **answer,
                "rank": rank,
                "label": judgement.get("label"),
                "basis": judgement.get("basis"),
                "statement": judgement.get("hypothesis"),
                "evidence": " … ".join(each["quote"] for each in judgement.get("evidence", ())),
                "warnings": "\n".join(saved["warnings"]),
            }


def _row(answer: Answer) -> tuple[str, ...]:
    judgement = answer.judgement
    verdict = f"{judgement.label}: {judgement.hypothesis}" if judgement else ""
    return (
        answer.answer or "–",
        "yes" if answer.valid else "no",
        score(answer.score),
        judgement.basis if judgement else "–",
        shortened(answer.passage, 40) if answer.passage else answer.note or verdict,
    )
