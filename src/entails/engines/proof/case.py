"""Everything that is known about one claim on the way to its verdict."""

from dataclasses import dataclass
from functools import cached_property

from entails.analysis.assertion import is_answered
from entails.analysis.claims import Claim
from entails.analysis.discourse import Sentence
from entails.analysis.language import is_foreign
from entails.engines.proof.evidence import Evidence
from entails.engines.proof.leftover import Leftover, find_leftover
from entails.engines.proof.search import Derivation, Outcome
from entails.engines.reading import Reading
from entails.neural import Scores


@dataclass
class Case:
    claim: Claim
    evidence: Evidence
    outcome: Outcome | None = None
    reading: Reading | None = None  # the model's, of the evidence
    local: Scores | None = None  # the model's, of the leftover alone
    converse: Scores | None = None  # the same question, asked the other way round
    has_countermodel: bool = False

    @cached_property
    def origins(self) -> list[Sentence]:
        """The rules would misread another language, and a question that its answer settles."""
        found = self.evidence.origins()
        return [each for each in found if not (is_foreign(each.text) or is_answered(each))]

    @property
    def complete(self) -> Derivation | None:
        return self.outcome.complete if self.outcome else None

    @property
    def proof(self) -> Derivation | None:
        return self.complete if self.complete and self.complete.is_proof else None

    @cached_property
    def leftover(self) -> Leftover | None:
        if not self.outcome or (self.complete and self.complete.is_decisive):
            return None
        return find_leftover(self.outcome.closest)

    @cached_property
    def local_question(self) -> tuple[str, str] | None:
        leftover = self.leftover
        if not leftover or (self.complete and not (leftover.old and leftover.new)):
            return None  # the rules already know what adding or dropping these words does
        return leftover.question(self.claim.text)

    @property
    def converse_question(self) -> tuple[str, str] | None:
        """The model accepts related words in either direction, but the right one more firmly."""
        leftover, answer = self.leftover, self.local or (self.reading and self.reading.scores)
        if not (leftover and leftover.old and leftover.new and answer and answer.entailment > 0.5):
            return None
        return leftover.converse_question(self.claim.text)
