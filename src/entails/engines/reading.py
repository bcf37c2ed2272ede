"""Have the model read passages of any length, and put its answer into a step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from entails.formats.layout import blocks, row_in_words
from entails.logic import Relation
from entails.neural import NliModel, Scores
from entails.proof import Label, Span

Scorer = Callable[[Sequence[tuple[str, str]]], list[Scores]]
RELATIONS = {
    Label.ENTAILMENT: Relation.FORWARD,
    Label.CONTRADICTION: Relation.ALTERNATION,
    Label.UNKNOWN: Relation.INDEPENDENCE,
}


@dataclass(frozen=True)
class Reading:
    """What the model made of a claim, given one passage."""

    passage: tuple[Span, ...]
    scores: Scores


def joined(passage: Sequence[Span]) -> str:
    return " ".join(span.quote for span in passage)


def top_label(scores: Scores) -> Label:
    return Label(scores._fields[scores.index(max(scores))])


def read(
    model: NliModel, score: Scorer, questions: Sequence[tuple[Sequence[Sequence[Span]], str]]
) -> list[Reading]:
    """For each claim, the reading of whichever of its passages settles it best."""
    windows = [
        [window for passage in passages for window in _windows(model, passage, claim)]
        for passages, claim in questions
    ]
    pairs = [
        (_as_prose(window) if model.fits(_as_prose(window), claim) else joined(window), claim)
        for group, (_, claim) in zip(windows, questions, strict=True)
        for window in group
    ]
    answers = iter(score(pairs))
    readings = [[Reading(window, next(answers)) for window in group] for group in windows]
    return [min(group, key=lambda reading: reading.scores.unknown) for group in readings]


def _as_prose(passage: Sequence[Span]) -> str:
    """The model cannot line a cell up with its column, so tables are put into words."""
    text = "\n".join(span.quote for span in passage)
    rows = [block for block in blocks(text) if block.kind == "row"] if "|" in text else []
    if not rows:
        return joined(passage)
    return " ".join(
        row_in_words(text[block.parent.start : block.parent.end], text[block.start : block.end])
        if block.kind == "row" and block.parent
        else text[block.start : block.end]
        for block in blocks(text)
        if block.kind != "header"
    )


def _windows(model: NliModel, passage: Sequence[Span], claim: str) -> Iterator[tuple[Span, ...]]:
    if model.fits(_as_prose(passage), claim):
        yield tuple(passage)
        return
    for span in passage:
        for start, end in model.windows(span.quote, claim):
            yield (Span(span.start + start, span.start + end, span.quote[start:end]),)
