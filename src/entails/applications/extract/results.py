"""What an extraction finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from entails.applications.result import Result
from entails.proof import Hit, Span
from entails.render import counted, place
from entails.render.findings import on_own_text, score
from entails.render.sheets import Listing, Sheet


@dataclass(frozen=True, kw_only=True)
class Fact:
    relation: str
    template: str
    x: Span  # counted in the document's text
    y: Span
    document: str
    page: int | None
    score: float  # the probability that the document entails the statement
    judgement: Hit


@dataclass(frozen=True, kw_only=True)
class Extraction(Result):
    columns = (
        *("relation", "x", "y", "document", "page", "x_start", "x_end", "y_start", "y_end"),
        *("score", "label", "basis", "statement", "evidence", "warnings"),
    )

    facts: tuple[Fact, ...] = ()  # in the order of the text; for one pair, the best first
    rejected: tuple[Fact, ...] = ()  # what was tried in vain on given arguments
    warnings: tuple[str, ...] = ()  # what could not be read

    def sheet(self) -> Sheet:
        return Sheet(
            f"{counted(len(self.facts), 'fact')} found.",
            {"Warnings": " ".join(self.warnings)} if self.warnings else {},
            [_listing(self.facts), _listing(self.rejected, "Rejected")],
            [on_own_text(each.judgement) for each in self.facts],
        )

    @staticmethod
    def cells(saved: Mapping[str, Any]) -> Iterable[Mapping[str, Any]]:
        warnings = {"warnings": "\n".join(saved["warnings"])}
        return [_cells(fact) | warnings for fact in saved["facts"]] or [warnings]


def _listing(facts: Iterable[Fact], title: str = "") -> Listing:
    rows = [
        (
            *(each.relation, each.x.quote, each.y.quote, score(each.score), each.judgement.basis),
            f"{place(each.document, each.page)}, character {min(each.x.start, each.y.start)}",
        )
        for each in facts
    ]
    return Listing(("Relation", "X", "Y", "Score", "Basis", "Where"), rows, title)


def _cells(fact: Mapping[str, Any]) -> dict[str, Any]:
    judgement = fact["judgement"]
    return {
        **fact,
        **{name: fact[name]["quote"] for name in "xy"},
        **{f"{name}_{end}": fact[name][end] for name in "xy" for end in ("start", "end")},
        "label": judgement["label"],
        "basis": judgement["basis"],
        "statement": judgement["hypothesis"],
        "evidence": " … ".join(each["quote"] for each in judgement["evidence"]),
    }
