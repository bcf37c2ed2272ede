"""What the proof checker says of a judgement."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from entails.proof.plain import plain_fields


class Outcome(StrEnum):
    VERIFIED = "verified"
    RESTS_ON_MODEL = "rests on model"
    FAILED = "failed"
    CANNOT_CHECK = "cannot check"


@dataclass(frozen=True, slots=True)
class Verification:
    outcome: Outcome
    id: str | None = None
    model_steps: tuple[int, ...] = ()  # steps that are a judgement, not a licensed rule
    failed_step: int | None = None
    reason: str = ""

    @property
    def accepted(self) -> bool:
        return self.outcome in (Outcome.VERIFIED, Outcome.RESTS_ON_MODEL)

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id} | plain_fields(self)
