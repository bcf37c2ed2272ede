"""An answer and its sources, cut into stretches by the claims and quotations that cover them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from entails.proof import Check
from entails.render.findings import Standing, key_evidence

_CONTEXT = 300  # characters that stay on show on either side of a quotation
_WORTH_FOLDING = 1000
_BREAKS = re.compile(r"\n\s*"), re.compile(r"(?<=[.!?])\s+"), re.compile(r"\s+")


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    standing: Standing
    claim: int  # from 1
    passage: int = 0  # from 1, among the claim's own


@dataclass(frozen=True, slots=True)
class Stretch:
    text: str
    marks: Sequence[Mark] = ()  # all that cover it; the first gives it its look
    opening: Sequence[Mark] = ()  # those that start with it
    closing: Sequence[Mark] = ()
    folded: bool = False


def marked_answer(check: Check) -> list[Stretch]:
    marks = [
        Mark(claim.start, claim.end, Standing.of(claim), number)
        for number, claim in enumerate(check.claims, 1)
    ]
    return list(_stretches(check.answer, marks, _gravity))


def marked_sources(check: Check) -> dict[str, list[Stretch]]:
    """Every character of each source, with the long parts that nothing quotes folded."""
    marks = defaultdict(list)
    for number, claim in enumerate(check.claims, 1):
        own = Standing.SUPPORTED if claim.conflict else Standing.of(claim)
        for passage, each in enumerate(key_evidence(claim), 1):
            standing = Standing.CONTRADICTED if each.against else own
            marks[each.document].append(Mark(each.start, each.end, standing, number, passage))
    return {
        name: [part for each in _stretches(text, marks[name], _breadth) for part in _fold(each)]
        for name, text in check.sources.items()
    }


def _gravity(mark: Mark) -> tuple[int, ...]:
    return (list(Standing).index(mark.standing),)


def _breadth(mark: Mark) -> tuple[int, ...]:
    """A quotation shows inside a longer one, unless it was only the nearest to its claim."""
    return mark.standing is Standing.UNSUPPORTED, mark.end - mark.start


def _stretches(
    text: str, marks: list[Mark], rank: Callable[[Mark], tuple[int, ...]]
) -> Iterator[Stretch]:
    starting = defaultdict(list)
    for mark in marks:
        starting[mark.start].append(mark)
    covering: list[Mark] = []
    for start, end in pairwise(sorted({0, len(text), *starting, *(mark.end for mark in marks)})):
        covering = [mark for mark in (*covering, *starting[start]) if mark.end > start]
        closing = [mark for mark in covering if mark.end == end]
        yield Stretch(text[start:end], sorted(covering, key=rank), starting[start], closing)


def _fold(stretch: Stretch) -> list[Stretch]:
    text = stretch.text
    if stretch.marks or len(text) < 2 * _CONTEXT + _WORTH_FOLDING:
        return [stretch]
    start, end = _break_after(text, _CONTEXT // 2), _break_after(text, len(text) - _CONTEXT)
    return [Stretch(text[:start]), Stretch(text[start:end], folded=True), Stretch(text[end:])]


def _break_after(text: str, position: int) -> int:
    """The start of a line if one is near, or else of a sentence, or else of a word."""
    found = (pattern.search(text, position, position + _CONTEXT - 50) for pattern in _BREAKS)
    return next((each.end() for each in found if each), position)
