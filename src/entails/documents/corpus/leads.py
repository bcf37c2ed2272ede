"""A candidate passage in its document: what to read of it, and which verdicts to believe."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from entails.analysis.assertion import disowner, is_question, may_override
from entails.analysis.tree import Node
from entails.documents.corpus.candidates import Candidate
from entails.documents.excerpts import Excerpt
from entails.documents.library import Library
from entails.documents.readings import Reading
from entails.documents.retrieval import Retrieval
from entails.documents.sources import Line
from entails.documents.support import THRESHOLD, rescored, score
from entails.documents.terms import Term, keys
from entails.knowledge.wordlists import WORDS
from entails.proof import Basis, Label

_EXCERPT = 170  # words
_MAX_LINES = 3  # of one passage, to be read alone
_NEAR_BEST = 0.8  # of the best candidate's score
_ON_TOPIC = 0.5  # of the hypothesis's weight
_MOST = 0.8  # of it, likewise
_FIRM, _SURE = 0.8, 0.9  # probabilities


@dataclass(frozen=True)
class Hypothesis:
    text: str
    root: Node | None
    terms: Sequence[Term]

    @cached_property
    def subject(self) -> list[Term]:
        """The names in its subject, or without any, the subject's words."""
        subject = self.root.subject if self.root else None
        words = {key for node in subject.nodes for key in keys(node.word)} if subject else set()
        found = [term for term in self.terms if term.key in words]
        return [term for term in found if term.is_name] or found


class Lead:
    def __init__(
        self, hypothesis: Hypothesis, candidate: Candidate, library: Library, best: Candidate
    ) -> None:
        self.hypothesis, self.candidate, self._best = hypothesis, candidate, best
        self._found = Retrieval(
            library.sources,
            library.references,
            hypothesis.terms,
            lambda line: candidate.start <= line.start < candidate.end,
        )

    def excerpt(self) -> Excerpt | None:
        """The lines that together make the best case, with what they depend on."""
        lines = self._found.passage(budget=_EXCERPT)
        return Excerpt(self._found.sources, lines, lines[0]) if lines else None

    def sentences(self, whole: Reading) -> list[Excerpt]:
        """Lines to read alone: to narrow a verdict down, or because each is a statement on it."""
        lines = [line for line in self._found.ranked if self._restates(line)]
        if self._believes(whole):
            lines.append(whole.excerpt.focus)
        alone = (self._alone(line) for line in list(dict.fromkeys(lines))[:_MAX_LINES])
        return [each for each in alone if each.lines != whole.excerpt.lines]

    def findings(self, whole: Reading, sentences: Sequence[Reading]) -> list[Reading]:
        """The readings to report. A sentence that is enough takes the place of the excerpt."""
        if self.candidate is self._best and not self._believes(whole):
            supported = self._as_checked(whole)
            if supported and not any(map(self._believes, sentences)):
                return [supported]
        label = whole.judgement.label
        found = [
            each
            for each in sentences
            if self._believes(each)
            and (each.judgement.label is label or self._restates(each.excerpt.focus))
        ]
        is_narrowed = any(each.judgement.label is label for each in found)
        return [whole, *found] if self._believes(whole) and not is_narrowed else found

    def _as_checked(self, whole: Reading) -> Reading | None:
        """The best passage of all is a hit wherever `check` would pass the hypothesis on it."""
        found = score(whole.judgement, self._found, whole.excerpt.lines)
        if found < THRESHOLD or not self._is_asserted(whole.excerpt.focus):
            return None
        return Reading(whole.excerpt, rescored(whole.judgement, found)).as_entailment()

    def _alone(self, line: Line) -> Excerpt:
        lines = [line, *self._found.context(line)]
        following = self._found.sources.beside(line, 1)
        is_remark = following and may_override(following.sentence, line.sentence)
        if following and is_remark and not self._restates(following):
            lines.append(following)
        return Excerpt(self._found.sources, lines, line)

    def _restates(self, line: Line) -> bool:
        """Whether a line has all the words of the hypothesis but one, which may be its value."""
        terms = self.hypothesis.terms
        lacking = sum(not self._found.has(line, term) for term in terms)
        return lacking <= (len(terms) > 2)

    @property
    def _has_most(self) -> bool:
        lacking = sum(not self.candidate.has(term) for term in self.hypothesis.terms)
        return lacking <= 1 or self.candidate.share >= _MOST

    def _believes(self, reading: Reading) -> bool:
        """Of thousands of passages the nearest is still often about something else."""
        judgement = reading.judgement
        if judgement.label not in (Label.ENTAILMENT, Label.CONTRADICTION):
            return False
        if not self._is_asserted(reading.excerpt.focus):
            return False
        if judgement.basis is Basis.PROOF:
            return True
        probability = judgement.probabilities[judgement.label]
        is_near_best = self.candidate.score >= _NEAR_BEST * self._best.score
        if judgement.label is Label.ENTAILMENT:
            return self._has_most or probability >= (_FIRM if is_near_best else _SURE)
        # The model calls statements about different things contradictions, and firmly so.
        is_on_topic = self._has_most or (is_near_best and self.candidate.share >= _ON_TOPIC)
        is_firm = probability >= _FIRM or self._restates(reading.excerpt.focus)
        return is_on_topic and is_firm and self._has_subject(reading.excerpt)

    def _is_asserted(self, line: Line) -> bool:
        if is_question(line.sentence) and line.sentence.block.kind != "heading":
            return False
        is_about_falsehood = WORDS["disowning"] & set(self.hypothesis.text.lower().split())
        return bool(is_about_falsehood) or not disowner(line.sentence)

    def _has_subject(self, excerpt: Excerpt) -> bool:
        subject = self.hypothesis.subject
        return not subject or any(
            self._found.has(line, term) for line in excerpt.lines for term in subject
        )
