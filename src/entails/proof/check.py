"""The results of checking an answer and of searching a corpus, as plain data."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from entails.proof.judgement import FORMAT, Judgement, Label, Shown, Span


class Verdict(StrEnum):
    SUPPORTED = "supported"
    UNSUPPORTED = "unsupported"
    NO_CLAIMS = "no_claims"


@dataclass(frozen=True, slots=True)
class Quotation(Span):
    """Words of a document. `start` and `end` count characters in that document's text."""

    document: str
    page: int | None = None
    at: int | None = None  # where the words stand in the judgement's own `text`, if they do
    against: bool = False  # the passage that speaks against the others, in a conflict
    context: bool = False  # the model read it too, but the claim's words are in the others


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckedClaim(Judgement):
    """`text` is the excerpt that was read, and `hypothesis` the claim made to stand alone."""

    evidence: tuple[Quotation, ...] = ()
    start: int  # in the answer
    end: int
    score: float  # how likely the claim is to be supported
    conflict: bool = False
    note: str | None = None  # why it does not pass, where the steps do not say

    def to_dict(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in ("start", "end", "score", "conflict", "note")}
        return Judgement.to_dict(self) | own


@dataclass(frozen=True, slots=True)
class Aside(Span):
    """A part of the answer that claims nothing."""

    reason: str  # "greeting", "refusal", "question", "heading", ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Check(Shown):
    id: str | None = None
    answer: str
    question: str | None = None
    claims: tuple[CheckedClaim, ...] = ()
    asides: tuple[Aside, ...] = ()
    threshold: float
    warnings: tuple[str, ...] = ()  # what could not be read in the sources
    signature: str = ""
    # The text of each source by its name, for the views. It is not saved.
    sources: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    @property
    def label(self) -> Verdict:
        if not self.claims:
            return Verdict.NO_CLAIMS
        passed = all(claim.label is Label.ENTAILMENT for claim in self.claims)
        return Verdict.SUPPORTED if passed else Verdict.UNSUPPORTED

    @property
    def score(self) -> float:
        """That of the weakest claim."""
        return min((claim.score for claim in self.claims), default=0.0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "id": self.id,
            "label": self.label.value,
            "score": self.score,
            "threshold": self.threshold,
            "question": self.question,
            "answer": self.answer,
            "claims": [claim.to_dict() for claim in self.claims],
            "asides": [asdict(aside) for aside in self.asides],
            "warnings": list(self.warnings),
            "signature": self.signature,
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(Judgement):
    """Sentences of one document that entail or contradict the hypothesis."""

    evidence: tuple[Quotation, ...] = ()
    document: str

    def to_dict(self) -> dict[str, Any]:
        return Judgement.to_dict(self) | {"document": self.document}


@dataclass(frozen=True, slots=True, kw_only=True)
class Search(Shown):
    id: str | None = None
    hypothesis: str
    hits: tuple[Hit, ...] = ()  # best first
    signature: str = ""

    @property
    def novel(self) -> bool:
        return all(hit.label is not Label.ENTAILMENT for hit in self.hits)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "id": self.id,
            "hypothesis": self.hypothesis,
            "novel": self.novel,
            "hits": [hit.to_dict() for hit in self.hits],
            "signature": self.signature,
        }
