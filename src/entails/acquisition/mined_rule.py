"""A mined rule as it is written: a line of a rule file, with what a reviewer needs to see."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from entails.knowledge.rules import FORMAT, Origin
from entails.logic import Relation
from entails.proof import Phenomenon


@dataclass(frozen=True, kw_only=True)
class MinedRule:
    source: str  # a pattern: "because of X"
    target: str
    relation: Relation
    probability: float
    method: str  # "revisions", "dirt", ...
    frequency: int
    sources: tuple[Mapping[str, Any], ...]  # {"page": ..., "revision": ...}, or {"document": ...}
    examples: tuple[tuple[str, str], ...] = ()  # a sentence with each side
    context: str = ""  # the minimal syntactic context, for the reader
    constraints: Mapping[str, str] = field(default_factory=dict)
    phenomenon: Phenomenon = Phenomenon.PARAPHRASE

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "from": self.source,
            "to": self.target,
            "relation": self.relation.value,
            "constraints": dict(self.constraints),
            "probability": round(self.probability, 3),
            "phenomenon": self.phenomenon.value,
            "origin": Origin.MINED.value,
            "accepted": None,
            "method": self.method,
            "frequency": self.frequency,
            "context": self.context,
            "sources": [dict(each) for each in self.sources],
            "examples": [list(each) for each in self.examples],
        }
