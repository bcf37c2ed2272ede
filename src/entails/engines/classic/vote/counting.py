"""From the members' ballots to a verdict, and from held-out ballots to the members' standing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from entails.extras import need
from entails.odds import Array, softmax
from entails.proof import Basis, Judgement, Label

THREE_WAY = (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN)
_PROVED = " by proof"
# A verdict's precision starts from this many imagined cases: nearly all right for a proof, and
# half of them for any other. So a few lucky answers do not put a member first.
_IMAGINED, _OF_PROOFS = 5, 0.95
_SLIGHT = 0.01  # the say of the training labels in how non-entailment is divided


class Ballot(NamedTuple):
    label: Label
    is_proof: bool
    entailment: float
    contradiction: float
    unknown: float  # with contradiction, 0 where the member cannot tell the two apart

    @classmethod
    def of(cls, judgement: Judgement, is_two_way: bool) -> "Ballot":
        label = judgement.label
        entailment, contradiction, unknown = (judgement.probabilities[each] for each in THREE_WAY)
        # A two-way engine stores all of non-entailment as unknown, which is no vote for unknown.
        if label is Label.NON_ENTAILMENT or (label is Label.ENTAILMENT and not contradiction):
            contradiction = unknown = 0.0
        label = label.two_way if is_two_way else label
        return cls(label, judgement.basis is Basis.PROOF, entailment, contradiction, unknown)

    @property
    def verdict(self) -> str:
        return self.label.value + _PROVED * self.is_proof

    def precision(self, measured: Mapping[str, float]) -> float:
        return measured.get(self.verdict, _OF_PROOFS if self.is_proof else 0.5)


def covers(verdict: Label, label: Label) -> bool:
    return verdict in (label, label.two_way)


def measure_precisions(ballots: Sequence[Ballot], gold: Sequence[Label]) -> dict[str, float]:
    """Of each verdict that one member gave."""
    given = Counter(ballot.verdict for ballot in ballots)
    right = Counter(
        b.verdict for b, label in zip(ballots, gold, strict=True) if covers(b.label, label)
    )
    return {
        b.verdict: (right[b.verdict] + _IMAGINED * b.precision({})) / (given[b.verdict] + _IMAGINED)
        for b in ballots
    }


def first_voter(
    ballots: Sequence[Ballot], precisions: Sequence[Mapping[str, float]], precise: float
) -> int | None:
    """The member whose verdict is the most precise, if it is precise enough to decide alone."""
    found = [ballot.precision(each) for ballot, each in zip(ballots, precisions, strict=True)]
    return found.index(max(found)) if max(found) >= precise else None


def shares(ballots: Sequence[Ballot]) -> Array:
    return np.array([(each.entailment, each.contradiction, each.unknown) for each in ballots])


def pooled(votes: Array, weights: Array, contradictions: float) -> Array:
    """The chances of the three labels. All members vote on entailment, and three-way ones on the
    rest. `contradictions` is their share of the training pairs that are not entailments.
    """
    entailment, contradiction, unknown = np.moveaxis(weights @ votes, -1, 0)
    share = (contradiction + _SLIGHT * contradictions) / (contradiction + unknown + _SLIGHT)
    rest = np.maximum(0, 1 - entailment)
    return np.stack([1 - rest, rest * share, rest * (1 - share)], axis=-1)


def fit_weights(
    rows: Sequence[Sequence[Ballot]], gold: Sequence[Label], members: int, contradictions: float
) -> list[float]:
    """Those that make the gold labels likeliest, drawn a little towards equal ones."""
    need("classic", "Training", "scipy")
    from scipy.optimize import minimize

    votes = np.array([shares(row) for row in rows]).reshape(len(rows), members, 3)
    right = np.array([[covers(label, each) for each in THREE_WAY] for label in gold]).reshape(-1, 3)

    def loss(scores: Array) -> float:
        chances = (pooled(votes, softmax(scores), contradictions) * right).sum(axis=-1)
        return float(scores @ scores / 8 - np.log(chances + 1e-6).sum())

    best = minimize(loss, np.zeros(members), method="L-BFGS-B").x
    return list(softmax(best).round(4).tolist())
