"""A verdict on one pair, with the steps that decided it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from entails.logic import Relation

FORMAT = 1


class Label(StrEnum):
    ENTAILMENT = "entailment"
    CONTRADICTION = "contradiction"
    UNKNOWN = "unknown"
    NON_ENTAILMENT = "non-entailment"  # two-way gold and two-way engines only

    @classmethod
    def of(cls, relation: Relation) -> "Label":
        if relation.entails:
            return cls.ENTAILMENT
        return cls.CONTRADICTION if relation.contradicts else cls.UNKNOWN


class Basis(StrEnum):
    PROOF = "proof"  # every step is licensed; the model was not asked
    ASSISTED = "assisted"  # rules did part of the work, and the rest is a judgement
    MODEL = "model"  # no rule helped
    NONE = "none"  # no proof was found and no model was asked


@dataclass(frozen=True, slots=True)
class Span:
    """A quotation: `quote == text[start:end]`, counted in characters."""

    start: int
    end: int
    quote: str

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Span":
        return cls(start, end, text[start:end])


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One atomic edit, or one judgement by the model."""

    id: int
    premises: tuple[str, ...]  # "evidence:0" or "step:2"; `before` comes from the first
    phenomenon: str
    rule: str
    by: Literal["rule", "model"]
    before: str
    after: str
    relation: Relation  # of `before` to `after`, as whole sentences
    join: Relation  # of the evidence to `after`
    licensed: bool = False  # false for the model, and for a rule that is only likely to hold here
    lexical_relation: Relation | None = None  # of the changed words alone, before projection
    polarity: str | None = None  # "up", "down" or "none", at the changed words
    span: tuple[int, int] | None = None  # the edited phrase, as word positions in `before`
    bindings: Mapping[str, str] = field(default_factory=dict)
    sense: str | None = None  # the WordNet sense that a lexical step relies on
    note: str | None = None  # one plain sentence for the reader


@dataclass(frozen=True, slots=True, kw_only=True)
class Judgement:
    id: str | None = None
    text: str
    hypothesis: str
    label: Label
    relation: Relation
    basis: Basis
    probabilities: Mapping[str, float]  # of "entailment", "contradiction" and "unknown"
    evidence: tuple[Span, ...] = ()  # in the text
    steps: tuple[Step, ...] = ()
    unsupported: tuple[Span, ...] = ()  # words of the hypothesis that nothing in the text explains
    signature: str = ""

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    @classmethod
    def from_dict(cls, row: Mapping[str, Any]) -> "Judgement":
        raise NotImplementedError
