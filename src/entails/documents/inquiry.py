"""Everything that is found out about one claim of an answer."""

from dataclasses import dataclass, field
from functools import cached_property

from entails.analysis.assertion import disowner
from entails.analysis.discourse import WORD
from entails.analysis.tree import Node
from entails.documents.answers import Statement
from entails.documents.excerpts import Excerpt
from entails.documents.library import Library
from entails.documents.readings import Reading
from entails.documents.retrieval import Retrieval
from entails.documents.rivals import rivals
from entails.documents.sources import Line
from entails.documents.support import is_weighed, score, signals
from entails.documents.terms import terms
from entails.knowledge.wordlists import WORDS
from entails.proof import Label

_MAX_DISOWNING_WORDS = 8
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
        if (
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

    @property
    def objection(self) -> str | None:
        """A reason why the words of the evidence, however well they match, support nothing."""
        other = disowner(self.reading.excerpt.focus.sentence) if self.reading else None
        if not other or len(other.words) > _MAX_DISOWNING_WORDS:
            return None  # a longer remark is for the model, which reads it with the passage
        cues = set(other.words) & (WORDS["disowning"] | WORDS["disowning_headings"])
        if cues == {"not"} or cues & set(WORD.findall(self.statement.text.lower())):
            return None  # "Tenants must not:", or a claim that calls it a myth too
        return f"The source does not stand behind this passage: “{other.text}”"

    @property
    def is_weighed(self) -> bool:
        return bool(self.reading and not self.objection and is_weighed(self.reading.judgement))

    @property
    def score(self) -> float:
        """Before any conflict is counted."""
        if not self.reading or self.objection:
            return 0.0
        return score(self.reading.judgement, self.in_cited, self.reading.excerpt.lines)
