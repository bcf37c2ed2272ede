"""What a classic engine shows in the place of a proof."""

from dataclasses import dataclass
from typing import Any

from entails.proof.plain import plain_fields


@dataclass(frozen=True, slots=True)
class Operation:
    kind: str  # "delete", "insert", "substitute", or the name of a rule
    source: str  # in the text; empty for an insertion
    target: str
    cost: float
    reason: str = ""  # the line of the cost scheme, or the component


@dataclass(frozen=True, slots=True)
class Link:
    source: str  # in the text; empty where the hypothesis's word has no counterpart
    target: str
    resource: str  # "identity", "synonym", ...
    strength: float


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    value: float
    weight: float  # for the verdict; against it if negative


@dataclass(frozen=True, slots=True, kw_only=True)
class Workings:
    confidence: float  # in the verdict, from 0 to 1
    score: float | None = None  # the number that is compared with the threshold
    threshold: float | None = None
    operations: tuple[Operation, ...] = ()
    alignment: tuple[Link, ...] = ()
    features: tuple[Feature, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return plain_fields(self)
