"""What a run has counted, and what it has to say about its input."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)  # by "table.name": "pairs.minor"
    warnings: list[str] = field(default_factory=list)  # a revision was skipped
    errors: list[str] = field(default_factory=list)  # a row is bad, or a file is cut short

    def count(self, name: str, number: int = 1) -> None:
        self.counts[name] += number

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.warnings += other.warnings
        self.errors += other.errors

    def take(self) -> "Tally":
        """All that was noted since the last call."""
        taken = Tally(self.counts, self.warnings, self.errors)
        self.counts, self.warnings, self.errors = Counter(), [], []
        return taken
