"""The sources that a sentence of an answer names: "[2]", "[1, 3]", "according to passage 2"."""

import re
from collections.abc import Callable, Collection

from entails.analysis.discourse import Sentence
from entails.documents.sources import Line, Sources

_KIND = r"(?:source|passage|document|doc|reference)"
_MARK = re.compile(
    rf"(?<!\s)\s*[\[【]\^?(?:{_KIND}s? ?)?(\d{{1,3}}(?:\s*[,;–-]\s*\d{{1,3}})*)[\]】](?:\(\S+\))?",
    re.IGNORECASE,
)
_LEADING = re.compile(rf"^(?:{_MARK.pattern})+", re.IGNORECASE)
_IN_WORDS = re.compile(
    r"\b(?:source|passage)s? (\d{1,2}(?:(?:,|,? and) \d{1,2})*)\b(?![.,]\d)", re.IGNORECASE
)
# Retrieved passages are often pasted into one text, each after its number.
_LABEL = re.compile(rf"^[ \t]*(?:\[(?:{_KIND} ?)?(\d{{1,3}})\]|{_KIND} (\d{{1,3}}):)", re.I | re.M)


def without_marks(sentence: str) -> str:
    return _MARK.sub("", sentence).strip()


def cited_by(sentence: Sentence) -> frozenset[int]:
    """Marks between two sentences belong to the first: "Acme grew. [2] Bolt shrank."."""
    own = (
        _LEADING.sub("", sentence.text) if sentence.start > sentence.block.start else sentence.text
    )
    after = _LEADING.match(sentence.discourse.text[sentence.end : sentence.block.end][:200])
    text = own + (after[0] if after else "")
    numbers: set[int] = set()
    for listed in (*_MARK.findall(text), *_IN_WORDS.findall(text)):
        for first, last in re.findall(r"(\d+)(?:\s*[–-]\s*(\d+))?", listed):
            numbers.update(range(int(first), int(last or first) + 1))
    return frozenset(numbers)


class Numbering:
    """Which lines each number stands for: a document, or a labelled part of the only one."""

    def __init__(self, sources: Sources) -> None:
        text = sources.documents[0].text
        labels = list(_LABEL.finditer(text)) if len(sources.documents) == 1 else []
        starts = [label.start() for label in labels]
        is_pasted = len(labels) > 1 and not text[: starts[0]].strip()
        self._parts = {
            int(label[1] or label[2]): range(label.start(), end)
            for label, end in zip(labels, [*starts[1:], len(text)], strict=False)
            if is_pasted
        }
        self.numbers = frozenset(self._parts or range(1, len(sources.documents) + 1))

    def within(self, numbers: Collection[int]) -> Callable[[Line], bool]:
        if self._parts:
            return lambda line: any(line.end - 1 in self._parts[number] for number in numbers)
        return lambda line: line.source + 1 in numbers
