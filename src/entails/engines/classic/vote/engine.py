import copy
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from entails.engines.classic.base import ClassicEngine, Example, Setup
from entails.engines.classic.saving import read_engine
from entails.engines.classic.training import train_engine
from entails.engines.classic.vote import counting
from entails.engines.classic.vote.counting import THREE_WAY, Ballot, covers
from entails.engines.classic.vote.members import (
    Stored,
    deal_folds,
    held_out_ballots,
    ready_made,
    restore,
)
from entails.engines.engine import Pair
from entails.errors import InputError
from entails.proof import Basis, Feature, Judgement, Label, Workings
from entails.proof.signature import digest, read_signature

Share = Annotated[float, Field(ge=0, le=1)]
# Any lower, and a precise `non-entailment` could lose to entailment once it is divided in two.
Precision = Annotated[float, Field(ge=0.7, le=1)]


@dataclass(frozen=True)
class VoteSettings:
    engines: str = "rules,alignment,transform"  # names or files
    precise: Precision = 0.9  # a verdict that was right this often decides alone
    folds: Annotated[int, Field(ge=2)] = 3
    sample: Annotated[int, Field(ge=4)] = 500  # the most pairs that are dealt into folds
    shipped: bool = False  # refer to the classic members that ship, and do not hold trained ones


@dataclass(frozen=True)
class Member:
    engine: Stored
    weight: Share
    precisions: dict[str, Share]  # of each of its verdicts


@dataclass(frozen=True)
class VoteState:
    members: tuple[Member, ...]
    precise: Precision
    is_two_way: bool
    contradictions: Share  # of the training pairs that are not entailments


class Vote(ClassicEngine[VoteSettings, VoteState]):
    name = "vote"
    settings_type, state_type = VoteSettings, VoteState
    is_english_only = False  # its members may be
    reads_rules = uses_components = True

    def __init__(self, setup: Setup, state: VoteState) -> None:
        super().__init__(setup, state)
        weights = np.array([member.weight for member in state.members])
        if not weights.sum():
            raise ValueError("a vote needs a member that has some weight")
        self._weights = weights / weights.sum()
        self._engines = [restore(setup, member.engine) for member in state.members]

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: VoteSettings, seed: int
    ) -> VoteState:
        names = [name.strip() for name in settings.engines.split(",") if name.strip()]
        if not names or len(set(names)) < len(names):
            raise InputError("Name each member of the vote once, as in engines=rules,alignment.")
        ready = {name: found for name in names if (found := ready_made(setup, name))}
        for name in names if settings.shipped else ():
            if name not in ready:
                read_engine(name, setup.analyser.language)  # refused now if none ships
        labels = [each.label for each in examples if each.label is not Label.ENTAILMENT]
        is_two_way = Label.NON_ENTAILMENT in labels
        contradictions = labels.count(Label.CONTRADICTION) / len(labels)

        folds = deal_folds(examples, settings.folds, settings.sample, seed)
        gold = [each.label for fold in folds for each in fold]
        voters = (ready[name][0] if name in ready else name for name in names)
        columns = [list(held_out_ballots(setup, each, folds, is_two_way, seed)) for each in voters]
        precisions = [counting.measure_precisions(column, gold) for column in columns]
        # The weights matter only for the pairs that no precise verdict settles.
        rows = list(zip(*columns, strict=True))
        left = [
            at
            for at, row in enumerate(rows)
            if counting.first_voter(row, precisions, settings.precise) is None
        ]
        weights = counting.fit_weights(
            [rows[at] for at in left], [gold[at] for at in left], len(names), contradictions
        )

        def stored(name: str) -> Stored:
            if name in ready:
                return ready[name][1]
            if settings.shipped:
                return name
            return train_engine(name, setup, examples, {}, is_two_way, seed).saved

        members = tuple(map(Member, map(stored, names), weights, precisions))
        return VoteState(members, settings.precise, is_two_way, contradictions)

    def _also_signed(self) -> dict[str, str]:
        signatures = "\n".join(engine.signature for engine in self._engines)
        names = "+".join(read_signature(engine.signature)["engine"] for engine in self._engines)
        return {"members": f"{names}-{digest(signatures)}"}

    def prepare(self) -> None:
        for engine in self._engines:
            engine.prepare()

    def exact(self) -> "Vote":
        twin = copy.copy(self)
        twin._engines = [engine.exact() for engine in self._engines]
        return twin

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        columns = [list(engine.judge_all(pairs)) for engine in self._engines]
        return [self._count(row) for row in zip(*columns, strict=True)]

    def _count(self, judged: Sequence[Judgement]) -> Judgement:
        state = self.state
        ballots = [Ballot.of(each, state.is_two_way) for each in judged]
        measured = [member.precisions for member in state.members]
        precisions = [b.precision(each) for b, each in zip(ballots, measured, strict=True)]
        first = counting.first_voter(ballots, measured, state.precise)
        shares = counting.pooled(counting.shares(ballots), self._weights, state.contradictions)
        chances = dict(zip(THREE_WAY, shares.tolist(), strict=True))
        if state.is_two_way:
            entailed = chances[Label.ENTAILMENT]
            chances = {Label.ENTAILMENT: entailed, Label.NON_ENTAILMENT: 1 - entailed}
        if first is not None:
            chances = _overruled(chances, ballots[first].label, precisions[first])
        winner = max(chances, key=chances.__getitem__)

        features = []
        for at, ballot in enumerate(ballots):
            say = float(self._weights[at] if first is None else at == first)
            member = read_signature(judged[at].signature)["engine"]
            name = f"{member}: {ballot.verdict}{', decides alone' * (at == first)}"
            signed = say if covers(ballot.label, winner) else 0.0 - say
            features.append(Feature(name, precisions[at], signed))
        lead = judged[max(range(len(judged)), key=lambda at: features[at].weight)]
        workings = Workings(confidence=chances[winner], features=tuple(features))
        result = self._judgement(lead.text, lead.hypothesis, chances, workings, lead.evidence)
        return replace(result, basis=Basis.MODEL) if any(map(_asked_model, judged)) else result


def _overruled(chances: dict[Label, float], verdict: Label, precision: float) -> dict[Label, float]:
    """A precise verdict is as likely as it has been right. The vote only divides each side."""
    sides = {label: covers(verdict, label) for label in chances}
    mass = {label: chance + 1e-9 for label, chance in chances.items()}
    return {
        label: (precision if side else 1 - precision)
        * mass[label]
        / sum(mass[other] for other in sides if sides[other] == side)
        for label, side in sides.items()
    }


def _asked_model(judgement: Judgement) -> bool:
    has_model = "model" in read_signature(judgement.signature)
    return judgement.basis is Basis.MODEL or (judgement.basis is Basis.ASSISTED and has_model)
