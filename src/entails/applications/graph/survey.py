"""Spend a budget of judgements on the most promising pairs that transitivity leaves open."""

from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from entails.applications.graph.candidates import Scores
from entails.applications.graph.order import Link, Order, Verdicts, is_sure, trusted_order
from entails.engines import Engine
from entails.errors import InputError
from entails.proof import Judgement, Label

Progress = Callable[[int, int], None]  # pairs judged, and the most that will be

_ROUNDS = 16  # more let transitivity settle more, and fewer fill the model's batches better
_LEAST_IN_A_ROUND = 8
_SHORTLIST = 4  # times the budget, since many candidates will be settled without a judgement
_CROWDING = 0.02  # off each further candidate, so that a few sentences do not take the budget
_CONVERSE = 0.3  # onto the converse of an entailment, which may make an equivalence


class Survey:
    def __init__(self, statements: Sequence[str], scores: Scores, threshold: float) -> None:
        self.statements, self.scores, self.threshold = statements, scores, threshold
        self.verdicts: dict[Link, Judgement] = {}
        self.refused: dict[Link, str] = {}
        self.order = Order(len(statements))

    def run(self, engine: Engine, budget: int, progress: Progress | None) -> None:
        size = len(self.statements)
        most = budget * size
        waiting = self._shortlist(min(_SHORTLIST * budget, size - 1))
        while left := most - len(self.verdicts) - len(self.refused):
            ranked = sorted(waiting, key=lambda link: (-waiting[link], link))
            room = min(left, max(_LEAST_IN_A_ROUND, most // _ROUNDS))
            links = list(islice(filter(self._is_open, ranked), room))
            if not links:
                return
            for (text, hypothesis), judgement in self._judge(engine, links).items():
                if judgement.label is Label.ENTAILMENT:
                    waiting[hypothesis, text] = float(self.scores[hypothesis, text]) + _CONVERSE
            self.order = trusted_order(size, self.verdicts, self.threshold)
            if progress:
                progress(len(self.verdicts), most)

    def _shortlist(self, length: int) -> dict[Link, float]:
        return {
            (int(text), hypothesis): float(column[text]) - _CROWDING * rank
            for hypothesis, column in enumerate(self.scores.T)
            for rank, text in enumerate(np.argsort(-column, kind="stable")[:length])
        }

    def _is_open(self, link: Link) -> bool:
        is_asked = link in self.verdicts or link in self.refused
        return not (is_asked or self.order.holds(*link) or self._is_excluded(link))

    def _is_excluded(self, link: Link) -> bool:
        """A contradiction holds both ways."""
        converse = self.verdicts.get((link[1], link[0]))
        if not converse or converse.label is not Label.CONTRADICTION:
            return False
        return is_sure(converse, self.threshold)

    def _judge(self, engine: Engine, links: Sequence[Link]) -> Verdicts:
        pairs = [(self.statements[text], self.statements[hypothesis]) for text, hypothesis in links]
        for link, result in zip(links, engine.judge_all(pairs, on_error="yield"), strict=True):
            if isinstance(result, InputError):
                self.refused[link] = str(result)
            else:
                self.verdicts[link] = result
        return {link: self.verdicts[link] for link in links if link in self.verdicts}

    def settled(self) -> int:
        """How many pairs have a verdict without having been judged."""
        entailed = sum(len(each) - 1 for each in self.order.general)
        entailed -= sum(self.order.holds(*link) for link in self.verdicts)
        converses = {(hypothesis, text) for text, hypothesis in self.verdicts} - set(self.verdicts)
        return entailed + sum(
            self._is_excluded(link) and not self.order.holds(*link) for link in converses
        )
