"""The links inside a contract: its defined terms, and clauses that refer to each other."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from entails.documents.sources import Line, Sources
from entails.documents.terms import keys
from entails.formats.layout import Block

_TERM = r"""["“'‘*]{1,6}(?P<term>[A-Z][\w-]*(?: [\w-]+){0,3})["”'’*]+"""
_MEANS = re.compile(
    rf"{_TERM},? (?:shall mean|means|refers to|is defined as|shall be)\b(?P<meaning>.*)"
)
_CALLED = re.compile(rf"(?P<meaning>[^()\n;]{{2,80}}?) ?\((?:[a-z ,]{{0,50}}){_TERM}\)", re.DOTALL)
_REFERENCE = re.compile(
    r"(?:\b(?:clause|section|article|paragraph)s?|§) ?((?:\d+(?:\.\d+)*|[IVX]+\b)(?:\([a-z]+\))*"
    r"(?:(?:,| and| or) \d+(?:\.\d+)*(?:\([a-z]+\))*)*)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?:\d+(?:\.\d+)*|[IVX]+)(?:\([a-z]+\))*")
_NAME = re.compile(r"[A-Z][\w&.-]*(?: [A-Z][\w&.-]*)*")
_MAX_MEANING_KEYS = 8  # a longer meaning is a description, and no other name for the term


@dataclass(frozen=True)
class Definition:
    term: str
    line: Line
    meaning: frozenset[str]  # the keys of the name or the few words that the term stands for


class References:
    def __init__(self, sources: Sources) -> None:
        self.definitions = [found for line in sources.lines for found in _definitions(line)]
        self._clauses: dict[tuple[int, str], list[Line]] = defaultdict(list)
        self._citing: dict[tuple[int, str], list[Line]] = defaultdict(list)
        for line in sources.lines:
            for number in _numbers(line):
                self._clauses[line.source, number].append(line)
            for number in _cited(line):
                self._citing[line.source, number].append(line)

    def cited_by(self, line: Line) -> list[Line]:
        """The lines of the other clauses that this one names."""
        numbers = [number for number in _cited(line) if number not in _numbers(line)]
        return [each for number in numbers for each in self._clauses.get((line.source, number), ())]

    def citing(self, line: Line) -> list[Line]:
        """The lines elsewhere that name the clause which this one is part of."""
        found = (self._citing.get((line.source, number), ()) for number in _numbers(line))
        return [each for lines in found for each in lines if each is not line]


def _definitions(line: Line) -> Iterator[Definition]:
    text = line.text
    for found in _MEANS.finditer(text):
        meaning = keys(found["meaning"])
        yield Definition(
            found["term"], line, frozenset(meaning[: len(meaning) * _is_brief(meaning)])
        )
    if "(" in text:
        for found in _CALLED.finditer(text):
            # 'between Acme Ltd, a firm in Leeds (the "Supplier")': the first name is the party's.
            party = re.split(r"\b(?:between|and)\b", found["meaning"], flags=re.IGNORECASE)[-1]
            name = _NAME.search(party)
            yield Definition(found["term"], line, frozenset(keys(name[0] if name else "")))


def _is_brief(meaning: list[str]) -> bool:
    return len(meaning) <= _MAX_MEANING_KEYS


def _cited(line: Line) -> list[str]:
    return [number for found in _REFERENCE.findall(line.text) for number in _NUMBER.findall(found)]


def _numbers(line: Line) -> list[str]:
    """Of its clause and of those around that: "4", "4.2" and "4.2(a)"."""
    labels: list[str] = []
    block: Block | None = line.sentence.block
    while block:
        labels[:0] = [block.label] if block.label else []
        block = block.parent
    numbers: list[str] = []
    for label in labels:
        numbers.append(f"{numbers[-1]}({label})" if numbers and label.islower() else label)
    return list(dict.fromkeys((*(number.split(".")[0] for number in numbers), *numbers)))
