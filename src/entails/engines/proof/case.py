"""Everything that is known about one claim on the way to its verdict."""

from dataclasses import dataclass
from functools import cached_property

from entails.analysis.claims import Claim
from entails.analysis.discourse import Sentence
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

    @cached_property
    def origins(self) -> list[Sentence]:
        return self.evidence.origins()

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
