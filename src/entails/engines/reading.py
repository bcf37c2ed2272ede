"""Have the model read passages of any length, and put its answer into a step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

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
    model: NliModel,
    score: Scorer,
    questions: Sequence[tuple[Sequence[Sequence[Span]], str]],
    reworded: Callable[[str], str | None] = lambda text: None,
) -> list[Reading]:
    """For each claim, the reading of whichever of its passages settles it best."""

    def premise(window: Sequence[Span], claim: str) -> str:
        text = reworded("\n".join(span.quote for span in window))
        return text if text and model.fits(text, claim) else joined(window)

    windows = [
        [window for passage in passages for window in _windows(model, passage, claim)]
        for passages, claim in questions
    ]
    pairs = [
        (premise(window, claim), claim)
        for group, (_, claim) in zip(windows, questions, strict=True)
        for window in group
    ]
    answers = iter(score(pairs))
    readings = [[Reading(window, next(answers)) for window in group] for group in windows]
    return [min(group, key=lambda reading: reading.scores.unknown) for group in readings]


def _windows(model: NliModel, passage: Sequence[Span], claim: str) -> Iterator[tuple[Span, ...]]:
    if model.fits(joined(passage), claim):
        yield tuple(passage)
        return
    for span in passage:
        for start, end in model.windows(span.quote, claim):
            yield (Span(span.start + start, span.start + end, span.quote[start:end]),)
