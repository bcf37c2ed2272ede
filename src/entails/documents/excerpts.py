"""Lines from several places as one short text, and the way back to where they came from."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from entails.analysis.assertion import is_question
from entails.documents.sources import Line, Sources
from entails.documents.terms import keys
from entails.proof import Judgement, Span, Step
from entails.proof.check import Quotation


class Excerpt:
    def __init__(self, sources: Sources, lines: Sequence[Line], focus: Line) -> None:
        self.focus = focus  # the line that the others were chosen around
        self.sources, self.lines = sources, sorted(set(lines), key=lambda line: line.position)
        self.text = ""
        self._shifts: dict[Line, int] = {}  # from an offset in this text to one in the document
        for run in _runs(self.lines):
            if self.text:
                # A row must stay under its header to be read as part of a table.
                self.text += "\n" if run[0].sentence.block.kind == "row" else "\n\n"
            self._shifts |= dict.fromkeys(run, run[0].start - len(self.text))
            self.text += run[0].sentence.discourse.text[run[0].start : run[-1].end]

    def quotations(self, claim: str) -> list[Quotation]:
        return list(self._parts(Span.of(self.text, 0, len(self.text)), self._key_lines(claim)))

    def placed(self, judgement: Judgement) -> tuple[tuple[Quotation, ...], tuple[Step, ...]]:
        """The evidence of a judgement on this excerpt as quotations, and the steps citing them."""
        by_rules = {each for step in judgement.steps if step.by == "rule" for each in step.premises}
        key_lines = self._key_lines(judgement.hypothesis)
        parts = {
            name: list(self._parts(span, self.lines if name in by_rules else key_lines))
            for number, span in enumerate(judgement.evidence)
            for name in [f"evidence:{number}"]
        }
        every = dict.fromkeys(part for group in parts.values() for part in group)
        evidence = tuple(sorted(every, key=lambda each: each.context))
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

    def _key_lines(self, claim: str) -> set[Line]:
        """The fewest lines that have the claim's words, with what they cannot be read without."""
        found, wanted = {self.focus}, set(keys(claim)) - self.focus.keys
        others = [line for line in self.lines if line.sentence.block.kind != "heading"]
        while others and wanted & (line := max(others, key=lambda e: len(e.keys & wanted))).keys:
            found.add(line)
            wanted -= line.keys
        for line in list(found):
            if line.sentence.block.kind == "row" or line.sentence.lead_in:
                found.update(self.sources.governors(line)[:1])
            if is_question(line.sentence) or line.sentence.block.kind == "heading":
                found.update(filter(None, [self.sources.beside(line, 1)]))
        return found

    def _parts(self, span: Span, key_lines: Collection[Line]) -> Iterator[Quotation]:
        for run in _runs(self.lines):
            shift, document = self._shifts[run[0]], self.sources.documents[run[0].source]
            for is_key, group in groupby(run, lambda line: line in key_lines):
                lines = list(group)
                start = max(span.start + shift, lines[0].start)
                end = min(span.end + shift, lines[-1].end)
                if start < end:
                    place = document.name, document.page(start), start - shift
                    quote = document.text[start:end]
                    yield Quotation(start, end, quote, *place, context=not is_key)


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """Of lines that follow each other in one document."""
    grouped = groupby(enumerate(lines), lambda each: (each[1].position - each[0], each[1].source))
    return [[line for _, line in run] for _, run in grouped]
