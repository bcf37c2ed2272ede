"""What the readers give, one per row of a file."""

from collections.abc import Mapping
from dataclasses import dataclass

from entails.proof import Label


@dataclass(frozen=True, slots=True)
class Pair:
    id: str
    text: str
    hypothesis: str
    label: Label | None = None
    tag: str | None = None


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
