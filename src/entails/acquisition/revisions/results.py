"""The rules that a run kept, with the counts of the thesis's Tables 7.1 to 7.3."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from entails.acquisition.mined_rule import MinedRule

# In the order in which they are shown. A table with nothing in it is left out.
TABLES = {
    "pages": """read in_first_dump in_second_dump only_in_first_dump only_in_second_dump
        one_version identical changed not_articles broken""",
    "revisions": "read without_text oversized broken reverted compared",
    "rows": "read bad oversized",
    "pairs": "containment minor major typo dissimilar unrendered",
    "rules": """extracted typo correction not_atomic grammar not_english no_common_context
        antonyms generalized distinct frequency_above_2 doubtful kept""",
}


@dataclass(frozen=True)
class Mining:
    rules: list[MinedRule]  # the most frequent first
    counts: dict[str, dict[str, int]]
    warnings: list[str]  # of revisions that were skipped
    errors: list[str]  # of bad rows, and of files that were cut short

    def to_dict(self) -> dict[str, Any]:
        """All but the rules."""
        return {**self.counts, "warnings": self.warnings, "errors": self.errors}


def tables(counts: Mapping[str, int]) -> dict[str, dict[str, int]]:
    filled = {
        table: {
            name: counts.get(f"{table}.{name}", 0)
            for name in names.split()
            if f"{table}.{name}" in counts or not name.endswith("_dump")
        }
        for table, names in TABLES.items()
    }
    always = ("pairs", "rules")
    return {name: rows for name, rows in filled.items() if name in always or any(rows.values())}
