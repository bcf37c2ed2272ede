"""Results as rows of cells, for CSV and xlsx."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from entails import render

Cells = Mapping[str, Any]
PROBABILITY_COLUMNS = {label: f"p_{label}" for label in ("entailment", "contradiction", "unknown")}


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    flatten: Callable[[Mapping[str, Any]], Iterable[Cells]]  # a result may take several rows

    def rows(self, results: Iterable[Mapping[str, Any]]) -> Iterator[list[Any]]:
        for result in results:
            for cells in self.flatten(result):
                yield [_encodable(cells.get(column)) for column in self.columns]


def _encodable(value: Any) -> Any:
    """UTF-8 has no lone surrogates."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def _judgement_rows(judgement: Mapping[str, Any]) -> Iterator[Cells]:
    probabilities = judgement.get("probabilities", {})
    yield {
        **judgement,
        **{column: probabilities.get(label) for label, column in PROBABILITY_COLUMNS.items()},
        "evidence": " … ".join(span["quote"] for span in judgement.get("evidence", ())),
        "phenomena": " ".join(step["phenomenon"] for step in judgement.get("steps", ())),
    }


def _claim_rows(check: Mapping[str, Any]) -> Iterator[Cells]:
    """A row for each claim, or one for an answer that has none."""
    shared = {name: check.get(name) for name in ("id", "signature", "error")}
    shared |= {"verdict": check.get("label"), "warnings": "\n".join(check.get("warnings", ()))}
    if not check.get("claims"):
        yield shared
    for number, claim in enumerate(check.get("claims", ()), 1):
        yield {
            **claim,
            **shared,
            "claim": number,
            "words": check["answer"][claim["start"] : claim["end"]],
            "evidence": _quoted(each for each in claim["evidence"] if not each["against"]),
            "against": _quoted(each for each in claim["evidence"] if each["against"]),
        }


def _quoted(quotations: Iterable[Mapping[str, Any]]) -> str:
    return "\n".join(
        f"{render.place(each['document'], each['page'])}: {each['quote']}"
        for each in quotations
        if not each["context"]
    )


def _hit_rows(search: Mapping[str, Any]) -> Iterator[Cells]:
    """A row for each hit, or one for a search that has none."""
    if not search.get("hits"):
        yield search
    for hit in search.get("hits", ()):
        yield {
            **hit,
            "score": hit["probabilities"][hit["label"]],
            "page": next((each["page"] for each in hit["evidence"]), None),
            "evidence": " … ".join(
                each["quote"] for each in hit["evidence"] if not each["context"]
            ),
            **search,
        }


JUDGEMENTS = Table(
    (
        *("id", "text", "hypothesis", "label", "relation", "basis"),
        *PROBABILITY_COLUMNS.values(),
        *("evidence", "phenomena", "signature", "error"),
    ),
    _judgement_rows,
)
CLAIMS = Table(
    (
        *("id", "verdict", "claim", "start", "end", "words", "hypothesis", "label", "score"),
        *("basis", "conflict", "evidence", "against", "note", "warnings", "signature", "error"),
    ),
    _claim_rows,
)
HITS = Table(
    (
        *("id", "hypothesis", "novel", "document", "page", "label", "score", "basis"),
        *("evidence", "signature", "error"),
    ),
    _hit_rows,
)
