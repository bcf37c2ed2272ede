"""Collapse the occurrences of each rule into one candidate. They are sorted in a temporary file."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice

from entails.acquisition.revisions.extraction import Finding

_RECORDED = 5  # occurrences that a rule names as its sources


@dataclass(frozen=True)
class Candidate:
    findings: tuple[Finding, ...]  # the first few, all with their sides in the same order
    frequency: int


class Findings:
    def __init__(self) -> None:
        self._store = sqlite3.connect("")
        self._store.execute("CREATE TABLE findings (rule, place, finding, UNIQUE (rule, place))")

    def add(self, findings: Iterable[Finding]) -> None:
        rows = ((_key(each.patterns), _place(each), json.dumps(asdict(each))) for each in findings)
        self._store.executemany("INSERT OR IGNORE INTO findings VALUES (?, ?, ?)", rows)

    def candidates(self) -> Iterator[Candidate]:
        counted = "SELECT rule, count(*) FROM findings GROUP BY rule ORDER BY rule"
        for key, frequency in self._store.execute(counted):
            first, *others = islice(self.of(json.loads(key)), _RECORDED)
            yield Candidate((first, *(turned(each, first.patterns) for each in others)), frequency)

    def of(self, patterns: Sequence[str]) -> Iterator[Finding]:
        query = "SELECT finding FROM findings WHERE rule = ? ORDER BY rowid"
        for (saved,) in self._store.execute(query, [_key(patterns)]).fetchall():
            yield Finding(**json.loads(saved))

    def close(self) -> None:
        self._store.close()


def turned(finding: Finding, patterns: Sequence[str]) -> Finding:
    """With its sides in the order of these patterns."""
    if finding.patterns[0] == patterns[0]:
        return finding
    return replace(
        finding,
        patterns=finding.patterns[::-1],
        contexts=finding.contexts[::-1],
        sentences=finding.sentences[::-1],
        windows=finding.windows[::-1],
    )


def _key(patterns: Sequence[str]) -> str:
    return json.dumps(sorted(patterns))


def _place(finding: Finding) -> str:
    page = [value for name, value in finding.source.items() if name != "revision"]
    return json.dumps([*page, finding.neighbours])
