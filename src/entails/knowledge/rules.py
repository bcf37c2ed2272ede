"""Entailment rules as data. Built-in, users' and mined rules all have this one shape."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from entails.logic import Relation
from entails.proof import Phenomenon

FORMAT = 1
TYPES = ("person", "organization", "place", "name", "time")
ARTICLES = ("a", "an", "the")
_FIELDS = ("from", "to", "relation", "phenomenon", "probability", "constraints", "origin", "name")
# What a miner records for the reviewer. Only `accepted`, `method` and `sources` are read here.
_RECORD = ("accepted", "method", "frequency", "sources", "context", "examples")

Pattern = tuple[str, ...]  # words, and the variables X, Y, Z and W, which stand for phrases


class Origin(StrEnum):
    BUILT_IN = "built-in"
    USER = "user"
    MINED = "mined"
    VERBOCEAN = "verbocean"


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    source: Pattern
    target: Pattern
    relation: Relation = Relation.FORWARD
    phenomenon: Phenomenon = Phenomenon.PARAPHRASE
    probability: float = 1.0
    constraints: Mapping[str, str] = field(default_factory=dict)  # the type of a variable
    origin: Origin = Origin.USER
    verbs_only: bool = False
    place: str = ""  # "terms.csv, line 7"
    accepted: bool | None = None  # a reviewer's decision
    found_in: str = ""  # of a mined rule: "revisions: page Bicycle, revision 844"

    @property
    def is_asserted(self) -> bool:
        """Whether someone vouches for the rule, so that it may license a proof."""
        is_own = self.probability == 1 and self.origin in (Origin.BUILT_IN, Origin.USER)
        return is_own if self.accepted is None else self.accepted

    @property
    def is_term(self) -> bool:
        """Whether it relates two terms, and not two clauses with variables."""
        return not any(map(is_variable, self.source))


def is_variable(item: str) -> bool:
    return item in ("X", "Y", "Z", "W")


def is_acronym(item: str) -> bool:
    return len(item) > 1 and item.isupper()


def pieces(text: str) -> list[str]:
    """The words of a text, so that "part-time" is "part time" and "U.S." is "US"."""
    plain = re.sub(r"(?<!\d)\.", "", text.replace("’", "'"))
    return re.findall(r"'s\b|[^\s'\"“”,()-]+", plain)


def read_pattern(text: str, variables: bool = True) -> Pattern:
    """Only acronyms keep their capitals: a rule about "IT" says nothing about "it"."""
    return tuple(
        item if is_acronym(item) or (variables and is_variable(item)) else item.lower()
        for item in pieces(text)
    )


def has_words(pattern: Pattern) -> bool:
    return not all(is_variable(item) or item in (*ARTICLES, "'s") for item in pattern)


def read_rule(fields: Mapping[str, Any], place: str, origin: Origin) -> Rule:
    """The rule in a JSON object. A ValueError says what is wrong with it."""
    if unknown := [name for name in fields if name not in (*_FIELDS, *_RECORD, "format")]:
        raise ValueError(f"{unknown[0]!r} is not a field of a rule; use {', '.join(_FIELDS)}")
    if fields.get("format", FORMAT) != FORMAT:
        raise ValueError(f"the rule has format {fields['format']!r}; this version reads {FORMAT}")
    source, target = _side(fields, "from"), _side(fields, "to")
    variables = sorted(filter(is_variable, source))
    if variables != sorted(filter(is_variable, target)) or len(set(variables)) < len(variables):
        raise ValueError("'from' and 'to' must have the same variables (X, Y, Z, W), each once")
    probability = fields.get("probability", 1)
    if type(probability) not in (int, float) or not 0 < probability <= 1:
        raise ValueError(f"'probability' must be above 0 and at most 1, not {probability!r}")
    constraints = fields.get("constraints", {})
    if not isinstance(constraints, dict) or not all(
        name in variables and wanted in TYPES for name, wanted in constraints.items()
    ):
        raise ValueError(
            f"'constraints' must give variables of the rule one of the types {', '.join(TYPES)}"
        )
    relation = fields.get("relation", Relation.FORWARD)
    if relation not in list(Relation):
        raise ValueError(f"{json.dumps(relation)} is not a relation; use {', '.join(Relation)}")
    origin = fields.get("origin", origin)
    if origin not in list(Origin):
        raise ValueError(f"{json.dumps(origin)} is not an origin; use {', '.join(Origin)}")
    phenomena = Phenomenon.named([str(fields.get("phenomenon", "paraphrase"))])
    if len(phenomena) > 1:
        raise ValueError(f"'phenomenon' is ambiguous; use one of {', '.join(sorted(phenomena))}")
    if not isinstance(accepted := fields.get("accepted"), bool | None):
        raise ValueError(f"'accepted' must be true, false or null, not {json.dumps(accepted)}")
    return Rule(
        str(fields.get("name") or f"{fields['from']} → {fields['to']}"),
        source,
        target,
        Relation(relation),
        min(phenomena),
        float(probability),
        constraints,
        Origin(origin),
        place=place,
        accepted=accepted,
        found_in=found_in(fields),
    )


def found_in(fields: Mapping[str, Any]) -> str:
    """The method that mined a rule, and the first of its sources."""
    sources = fields.get("sources", [])
    if not isinstance(sources, list) or not all(isinstance(each, dict) for each in sources):
        raise ValueError("'sources' must be a list of objects")
    first = ", ".join(f"{name} {value}" for each in sources[:1] for name, value in each.items())
    return ": ".join(filter(None, (str(fields.get("method", "")), first)))


def _side(fields: Mapping[str, Any], side: str) -> Pattern:
    text = fields.get(side)
    pattern = read_pattern(text) if isinstance(text, str) else ()
    if not has_words(pattern):
        raise ValueError(f'{side!r} must be a pattern with at least one word, such as "X buys Y"')
    return pattern
