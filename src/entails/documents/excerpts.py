"""Lines from several places as one short text, and the way back to where they came from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from entails.documents.sources import Line, Sources
from entails.proof import Judgement, Span, Step
from entails.proof.check import Quotation


class Excerpt:
    def __init__(self, sources: Sources, lines: Sequence[Line], focus: Line) -> None:
        self.focus = focus  # the line that the others were chosen around
        self.sources, self.lines = sources, sorted(set(lines), key=lambda line: line.position)
        self.text = ""
        self.quotations: list[Quotation] = []
        self._runs = _runs(self.lines)
        for number, run in enumerate(self._runs):
            if number:
                # A row must stay under its header to be read as part of a table.
                self.text += "\n" if run[0].sentence.block.kind == "row" else "\n\n"
            self.quotations.append(
                self._quotation(run[0], run[0].start, run[-1].end, len(self.text))
            )
            self.text += self.quotations[-1].quote

    def placed(self, judgement: Judgement) -> tuple[tuple[Quotation, ...], tuple[Step, ...]]:
        """The evidence of a judgement on this excerpt as quotations, and the steps citing them."""
        parts = {f"evidence:{n}": self._parts(span) for n, span in enumerate(judgement.evidence)}
        evidence = tuple(dict.fromkeys(part for group in parts.values() for part in group))
        steps = []
        for step in judgement.steps:
            premises = tuple(
                name
                for premise in step.premises
                for name in [f"evidence:{evidence.index(part)}" for part in parts.get(premise, ())]
                or [premise]
            )
            if step.by == "model" and step.premises[0] in parts:
                quotes = (part.quote for premise in step.premises for part in parts[premise])
                step = replace(step, before=" ".join(quotes))
            steps.append(replace(step, premises=premises))
        return evidence, tuple(steps)

    def source_of(self, span: Span) -> int:
        """The number of the document that one of the placed quotations is from."""
        assert isinstance(span, Quotation)
        return [each.name for each in self.sources.documents].index(span.document)

    def _parts(self, span: Span) -> list[Quotation]:
        parts = []
        for run, whole in zip(self._runs, self.quotations, strict=True):
            at = whole.at or 0
            start, end = max(span.start, at), min(span.end, at + len(whole.quote))
            if start < end:
                shift = whole.start - at
                parts.append(self._quotation(run[0], start + shift, end + shift, start))
        return parts

    def _quotation(self, line: Line, start: int, end: int, at: int) -> Quotation:
        document = self.sources.documents[line.source]
        quote = document.text[start:end]
        return Quotation(start, end, quote, document.name, document.page(start), at)


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """Neighbouring lines are quoted as one."""
    grouped = groupby(enumerate(lines), lambda each: (each[1].position - each[0], each[1].source))
    return [[line for _, line in run] for _, run in grouped]
