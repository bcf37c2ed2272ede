"""How much text is taken at once. Time and memory grow with each of these; see docs/limits.md."""

from dataclasses import dataclass

from entails.errors import InputError


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str
    cure: str

    def check(self, size: int, subject: str) -> None:
        if size > self.most:
            raise InputError(f"{subject} has more than {self.most:,} {self.unit}. {self.cure}")


_SEARCH = "Split it into several files, which `entails index` and `entails search` can cover."
TEXT_LENGTH = Limit(20_000_000, "characters", _SEARCH)
TEXT_LINES = Limit(1_000_000, "lines", _SEARCH)
TEXT_SENTENCES = Limit(500_000, "sentences", _SEARCH)
SENTENCE_LENGTH = Limit(1_000_000, "characters", "Break it up with full stops or blank lines.")
CLAIMED_SENTENCES = Limit(5_000, "sentences", "Split it, and give the parts one at a time.")
