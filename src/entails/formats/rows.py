"""What the readers give, one per row of a file."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from entails.proof import Label

ATOMIC_FORMAT = 1


@dataclass(frozen=True, slots=True)
class Pair:
    id: str
    text: str
    hypothesis: str
    label: Label | None = None
    tag: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class AtomicPair:
    id: str
    parent: str  # the id of the pair or the sentence that it was made from
    text: str
    hypothesis: str
    label: Label
    phenomenon: str
    rule: str = ""
    instantiation: str = ""  # "tiny canton ⊏ canton"
    operation: str = ""  # of an added negative: "inverted", "misapplied" or "opposed"
    generator: str = ""  # the signature of the rules that made it; empty where people did

    @property
    def category(self) -> str:
        return self.phenomenon.partition(":")[0]

    def to_dict(self) -> dict[str, Any]:
        return {"format": ATOMIC_FORMAT, **asdict(self), "label": self.label.value}


@dataclass(frozen=True, slots=True)
class Prediction:
    id: str
    label: Label
    probabilities: Mapping[str, float] | None = None
    basis: str | None = None


@dataclass(frozen=True, slots=True)
class BadRow:
    """Stands in the place of a row that cannot be used. `error` names file, line and cause."""

    id: str
    error: str

    def to_dict(self) -> dict[str, str]:
        return {"id": self.id, "error": self.error}
