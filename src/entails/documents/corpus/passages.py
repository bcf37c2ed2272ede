"""A document as passages: the runs of sentences by which it is found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from entails.documents.sources import Line, Sources
from entails.documents.terms import keys

_MAX_CHARACTERS = 2500  # about a page
_MIN_SECTION = 600  # characters; after so many, a heading starts a new passage
_MAX_GOVERNORS = 4


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    keys: list[str]  # of the headings and lead-ins above it, and then its own


def passages(sources: Sources) -> Iterator[Passage]:
    """Of one document. Every line is in exactly one."""
    run: list[Line] = []
    for line in sources.lines:
        if run and _is_full(run, line):
            yield _passage(sources, run)
            run = []
        run.append(line)
    if run:
        yield _passage(sources, run)


def _is_full(run: Sequence[Line], following: Line) -> bool:
    if following.sentence.block.kind == "heading" and run[-1].end - run[0].start >= _MIN_SECTION:
        return True
    return following.end - run[0].start > _MAX_CHARACTERS


def _passage(sources: Sources, run: Sequence[Line]) -> Passage:
    above = reversed(sources.governors(run[0])[:_MAX_GOVERNORS])
    found = [key for line in (*above, *run) for key in keys(line.text)]
    return Passage(run[0].start, run[-1].end, found)
