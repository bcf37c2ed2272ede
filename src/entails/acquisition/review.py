"""A reviewer's decisions on the rules of a file, kept in each rule's field `accepted`."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from entails.errors import InputError
from entails.formats import BadRow, atomic_output, read_json_rows
from entails.formats.output.tables import Table
from entails.formats.output.writing import is_replaceable, unguard
from entails.formats.records.fields import Schema
from entails.formats.records.reading import read_records
from entails.knowledge.rule_files import load_rules
from entails.knowledge.rules import found_in
from entails.logic import Relation

Fields = dict[str, Any]

_NOT_PLAIN = (".gz", ".bz2", ".xz", ".zst", ".csv", ".tsv", ".xlsx")
_KEY = ("from", "to", "relation", "constraints")
_SHEET = Schema({name: (name,) for name in ("accepted", *_KEY)}, required=("accepted", *_KEY[:3]))
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "1.0", "x", "ok", "accept", "accepted"), True),
    **dict.fromkeys(("no", "n", "false", "0", "0.0", "reject", "rejected"), False),
    "": None,
}


def cells(rule: Mapping[str, Any]) -> dict[str, Any]:
    """A rule as a reviewer sees it."""
    constraints = sorted(rule.get("constraints", {}).items())
    examples = rule.get("examples") or [[]]
    return {
        **rule,
        "accepted": {True: "yes", False: "no"}.get(rule.get("accepted", ""), ""),
        "relation": rule.get("relation", Relation.FORWARD.value),
        "constraints": ", ".join(f"{name} is {kind}" for name, kind in constraints),
        "example": "\n".join(map(str, examples[0])),
        "found_in": found_in(rule),
    }


SHEET = Table(
    ("accepted", *_KEY, "probability", "frequency", "context", "example", "found_in"),
    lambda rule: [cells(rule)],
)


class Review:
    def __init__(self, path: Path) -> None:
        advice = f"{path} must be a plain JSON Lines file, to keep the decisions in."
        is_piped = str(path) == "-" or not is_replaceable(path)
        if is_piped or path.suffix.lower() in _NOT_PLAIN:
            raise InputError(advice)
        load_rules([path])  # refuses a bad rule, with its line
        self.path = path
        read = list(read_json_rows(path))
        rows = [row for row in read if not isinstance(row, BadRow)]
        if len(rows) < len(read):  # a glossary, XML or VerbOcean
            raise InputError(advice)
        self.rules: dict[int, Fields] = dict(rows)  # by line
        if len(self.rules) < len(rows):
            raise InputError(f"{path} must have one rule on each line.")

    @property
    def counts(self) -> dict[str, int]:
        decisions = [rule.get("accepted") for rule in self.rules.values()]
        names = {"accepted": True, "rejected": False, "undecided": None}
        return {name: decisions.count(decision) for name, decision in names.items()}

    def undecided(self) -> Iterator[tuple[int, Fields]]:
        return ((line, rule) for line, rule in self.rules.items() if rule.get("accepted") is None)

    def decide(self, decisions: Mapping[int, bool | None]) -> None:
        """Saves all of them, or none."""
        if unknown := decisions.keys() - self.rules.keys():
            raise InputError(f"{self.path} has no rule on line {min(unknown)}.")
        for line, decision in decisions.items():
            self.rules[line]["accepted"] = decision
        with atomic_output(self.path) as stream:
            # Blank lines stay, since a step names its rule by the line.
            for line in range(1, max(self.rules) + 1):
                stream.write(f"{json.dumps(self.rules[line])}\n" if line in self.rules else "\n")

    def read_sheet(self, sheet: Path) -> dict[int, bool | None]:
        """Rows are matched by the rule itself, so they may be sorted or deleted."""
        lines = defaultdict(list)
        for line, rule in self.rules.items():
            lines[tuple(cells(rule)[name].strip() for name in _KEY)].append(line)
        decisions: dict[int, bool | None] = {}
        for record in read_records(sheet, _SHEET):
            answer = (record.string("accepted") or "").lower()
            key = tuple(unguard(record.string(name) or "") for name in _KEY)
            if record.error or answer not in _ANSWERS:
                cause = record.error or f"'accepted' must be yes, no or blank, not {answer!r}"
                raise InputError(f"{record.place}: {cause}.")
            if key not in lines:
                raise InputError(
                    f"{record.place}: {self.path} has no such rule. To reword one, edit that file."
                )
            decisions |= dict.fromkeys(lines[key], _ANSWERS[answer])
        return decisions
