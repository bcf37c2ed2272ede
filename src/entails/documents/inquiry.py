"""Everything that is found out about one claim of an answer."""

from dataclasses import dataclass, field
from functools import cached_property

from entails.analysis.tree import Node
from entails.documents.answers import Statement
from entails.documents.excerpts import Excerpt
from entails.documents.library import Library
from entails.documents.objections import objection
from entails.documents.readings import Reading
from entails.documents.retrieval import Retrieval
from entails.documents.rivals import corrects, rivals
from entails.documents.sources import Line
from entails.documents.support import is_weighed, score, signals
from entails.documents.terms import terms
from entails.proof import Label

_FIRM = 0.9  # the probability at which a rival line counts as a contradiction


@dataclass
class Inquiry:
    statement: Statement
    root: Node | None
    library: Library
    reading: Reading | None = None
    against: list[Reading] = field(default_factory=list)  # rival lines that contradict the claim

    @cached_property
    def bad_citations(self) -> list[int]:
        return sorted(self.statement.cited - self.library.numbering.numbers)

    @cached_property
    def everywhere(self) -> Retrieval:
        words = terms(self.statement.text, self.root)
        return Retrieval(self.library.sources, self.library.references, words)

    @cached_property
    def in_cited(self) -> Retrieval:
        """Support is sought only where the claim says that it is; refutation is sought anywhere."""
        if not self.statement.cited:
            return self.everywhere
        allows = self.library.numbering.within(self.statement.cited)
        return Retrieval(
            self.library.sources, self.library.references, self.everywhere.terms, allows
        )

    def rival_excerpts(self) -> list[Excerpt]:
        lines = (
            [] if self.bad_citations else rivals(self.everywhere, self.statement.text, self.root)
        )
        return [self._excerpt([line, *self.everywhere.context(line)], line) for line in lines]

    def weigh_rival(self, reading: Reading) -> None:
        judgement = reading.judgement
        if corrects(self.everywhere, reading.excerpt.focus) or (
            judgement.label is Label.CONTRADICTION
            and judgement.probabilities["contradiction"] >= _FIRM
        ):
            self.against.append(reading)

    def excerpt(self) -> Excerpt | None:
        """The best case for the claim: what speaks against it is weighed apart."""
        if self.bad_citations:
            return None
        lines = self.in_cited.passage(without=[each.excerpt.focus for each in self.against])
        return self._excerpt(lines, lines[0]) if lines else None

    def _excerpt(self, lines: list[Line], focus: Line) -> Excerpt:
        return Excerpt(self.library.sources, lines, focus)

    @property
    def signals(self) -> dict[str, float]:
        assert self.reading
        return signals(self.reading.judgement, self.in_cited, self.reading.excerpt.lines)

    @cached_property
    def objection(self) -> str | None:
        if not self.reading:
            return None
        return objection(self.in_cited, self.reading.excerpt.focus, self.statement.text, self.root)

    @property
    def is_weighed(self) -> bool:
        if not self.reading or self.objection:
            return False
        return is_weighed(self.reading.judgement, self.in_cited, self.reading.excerpt.lines)

    @property
    def score(self) -> float:
        """Before any conflict is counted."""
        if not self.reading or self.objection:
            return 0.0
        return score(self.reading.judgement, self.in_cited, self.reading.excerpt.lines)
