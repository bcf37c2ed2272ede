"""Entailment rules as data: one JSON object a line, the same for built-in and users' rules."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from entails.errors import InputError
from entails.formats import BadRow, read_json_rows
from entails.logic import Relation
from entails.proof import Phenomenon
from entails.proof.signature import VERSION

FORMAT = 1
BUILT_IN = Path(__file__).parent / "data" / "rules.jsonl"
TYPES = ("person", "organization", "place", "name", "time")
_FIELDS = ("format", "name", "from", "to", "relation", "phenomenon", "probability", "constraints")


@dataclass(frozen=True)
class Rule:
    name: str
    source: tuple[str, ...]  # words, and the variables X, Y, Z and W, which stand for phrases
    target: tuple[str, ...]
    relation: Relation = Relation.FORWARD
    phenomenon: Phenomenon = Phenomenon.PARAPHRASE
    probability: float = 1.0  # only a rule with probability 1 licenses a proof
    constraints: Mapping[str, str] = field(default_factory=dict)  # the type of a variable


def is_variable(item: str) -> bool:
    return item in ("X", "Y", "Z", "W")


def load_rules(paths: Iterable[str | Path] = ()) -> list[Rule]:
    """The built-in rules, then those in the given files."""
    return [rule for path in (BUILT_IN, *paths) for rule in _read(path)]


def fingerprint(rules: Iterable[Rule]) -> str:
    """Of the rules, the word lists and the release: whatever decides which steps are licensed."""
    tables = [path.read_text(encoding="utf-8") for path in sorted(BUILT_IN.parent.glob("*.toml"))]
    return hashlib.sha256(ascii([VERSION, *tables, *rules]).encode()).hexdigest()[:8]


def _read(path: str | Path) -> Iterator[Rule]:
    for row in read_json_rows(path):
        if isinstance(row, BadRow):
            raise InputError(row.error)
        line, fields = row
        try:
            yield _rule(fields)
        except ValueError as error:
            raise InputError(f"{path}, line {line}: {error}") from None


def _rule(fields: Mapping[str, Any]) -> Rule:
    if unknown := [name for name in fields if name not in _FIELDS]:
        raise ValueError(f"{unknown[0]!r} is not a field of a rule; use {', '.join(_FIELDS)}")
    if fields.get("format", FORMAT) != FORMAT:
        raise ValueError(f"the rule has format {fields['format']!r}; this version reads {FORMAT}")
    source, target = _pattern(fields, "from"), _pattern(fields, "to")
    variables = sorted(filter(is_variable, source))
    if variables != sorted(filter(is_variable, target)) or len(set(variables)) < len(variables):
        raise ValueError("'from' and 'to' must have the same variables, each once")
    probability = fields.get("probability", 1)
    if not isinstance(probability, int | float) or not 0 < probability <= 1:
        raise ValueError(f"'probability' must be above 0 and at most 1, not {probability!r}")
    constraints = fields.get("constraints", {})
    if not isinstance(constraints, dict) or not all(
        name in variables and wanted in TYPES for name, wanted in constraints.items()
    ):
        raise ValueError(f"'constraints' must give variables of the rule one of the types {TYPES}")
    relation = fields.get("relation", Relation.FORWARD)
    if relation not in list(Relation):
        raise ValueError(f"{json.dumps(relation)} is not a relation; use {', '.join(Relation)}")
    phenomena = Phenomenon.named([str(fields.get("phenomenon", "paraphrase"))])
    if len(phenomena) > 1:
        raise ValueError(f"'phenomenon' is ambiguous; use one of {', '.join(sorted(phenomena))}")
    name = str(fields.get("name") or f"{fields['from']} → {fields['to']}")
    return Rule(name, source, target, Relation(relation), min(phenomena), probability, constraints)


def _pattern(fields: Mapping[str, Any], side: str) -> tuple[str, ...]:
    text = fields.get(side)
    items = re.findall(r"'s\b|[^\s',]+", text.replace("’", "'")) if isinstance(text, str) else []
    if all(map(is_variable, items)):
        raise ValueError(f'{side!r} must be a pattern with at least one word, such as "X buys Y"')
    return tuple(item if is_variable(item) else item.lower() for item in items)
