"""A verdict on one pair, with the steps that decided it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal

from entails.errors import InputError
from entails.logic import Relation
from entails.proof.plain import plain_fields
from entails.proof.validation import validated
from entails.proof.workings import Workings

if TYPE_CHECKING:
    from rich.console import RenderableType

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

    @property
    def two_way(self) -> "Label":
        return self if self is Label.ENTAILMENT else Label.NON_ENTAILMENT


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

    def to_dict(self) -> dict[str, Any]:
        return plain_fields(self)


class Shown:
    """A result that prints and renders itself. The views import this module, so it imports late."""

    __slots__ = ()

    def __str__(self: Any) -> str:
        from entails import render

        return render.plain_text(self)

    def __rich__(self: Any) -> "RenderableType":
        from entails import render

        return render.terminal_view(self)

    def _repr_html_(self: Any) -> str:
        from entails import render

        return render.html_fragment(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class Judgement(Shown):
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
    workings: Workings | None = None  # of a classic engine, which has no steps
    signature: str = ""

    def to_dict(self) -> dict[str, Any]:
        """The judgement in JSON's own types."""
        return {
            "format": FORMAT,
            "id": self.id,
            "text": self.text,
            "hypothesis": self.hypothesis,
            "label": self.label.value,
            "relation": self.relation.value,
            "basis": self.basis.value,
            "probabilities": {str(label): float(p) for label, p in self.probabilities.items()},
            "evidence": [asdict(span) for span in self.evidence],
            "steps": [step.to_dict() for step in self.steps],
            "unsupported": [asdict(span) for span in self.unsupported],
            **({"workings": self.workings.to_dict()} if self.workings else {}),
            "signature": self.signature,
        }

    @classmethod
    def from_dict(cls, row: Mapping[str, Any]) -> "Judgement":
        """Read what `to_dict` wrote. This checks the shape; `entails.verify` checks the proof."""
        version = row.get("format") if isinstance(row, Mapping) else None
        if type(version) is not int or version < 1:
            raise InputError(f"Not a saved judgement: the field 'format' should be {FORMAT}.")
        if version > FORMAT:
            raise InputError(
                f"The field 'format' is {version}, but this version of entails reads only up to "
                f"{FORMAT}. Upgrade entails."
            )
        judgement = validated(cls, row)
        for label, probability in judgement.probabilities.items():
            if not 0 <= probability <= 1:
                raise InputError(f"Field 'probabilities.{label}': should be between 0 and 1.")
        return judgement
