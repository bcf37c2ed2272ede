"""Best-first search for a chain of edits from a sentence of the text to the hypothesis."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from entails.analysis.alignment import open_words
from entails.analysis.claims import Claim
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.components import AlignedPair, Edit, Move, Toolkit
from entails.components.edit import apply
from entails.components.steps import assumption
from entails.engines.proof.goal import Goal
from entails.logic import Relation, join
from entails.proof import Phenomenon

BUDGET = 40  # sentences expanded; never seconds, so that a result does not depend on load
_TIMES = ("DATE", "TIME")
_BUDGET_BY_NEW_WORDS = {0: 20, 1: 10}
_MAX_UNUSED = 5  # words of the sentence; up to this many, the search is cheap whatever is new
_MAX_WORDS_TO_EXPLAIN = 25  # in a longer sentence, a chain that has lost its verdict is given up
_EXTRA_FOR_PROOF = 6  # spent looking for a proof once a weaker derivation is in hand


@dataclass(frozen=True, eq=False)
class Derivation:
    origin: Sentence
    tree: MarkedTree
    goal: Goal
    assumption: str | None
    moves: tuple[Move, ...] = ()
    relation: Relation = Relation.EQUIVALENCE

    @property
    def target(self) -> MarkedTree:
        return self.goal.tree

    @cached_property
    def pair(self) -> AlignedPair:
        return AlignedPair(self.tree, self.target, self.origin)

    @property
    def is_complete(self) -> bool:
        return bool(self.moves) and self.tree.root.forms == self.target.root.forms

    @property
    def is_decisive(self) -> bool:
        """False once the join has lost the verdict; no later edit can bring it back."""
        return self.relation.entails or self.relation.contradicts

    @cached_property
    def doubts(self) -> int:
        return bool(self.assumption) + sum(not move.licensed for move in self.moves)

    @property
    def is_proof(self) -> bool:
        return self.is_complete and self.is_decisive and not self.doubts

    @cached_property
    def missing(self) -> list[Node]:
        return self.goal.missing(self.tree)

    @cached_property
    def distance(self) -> float:
        return self.goal.distance(self.tree, len(self.missing))

    def then(self, edit: Edit) -> "Derivation":
        move = apply(self.tree, edit)
        moves, relation = (*self.moves, move), join(self.relation, move.relation)
        assumed = self.assumption
        if assumed and edit.premises and not self.moves:
            assumed = assumption(self.origin, self.goal.claim, edit)
        return Derivation(self.origin, move.after, self.goal, assumed, moves, relation)


@dataclass(frozen=True)
class Outcome:
    start: Derivation  # the most promising sentence, unedited
    complete: Derivation | None  # the best one that reaches the hypothesis, whatever its relation
    closest: Derivation  # the one that gets nearest while it still follows from the text
    furthest: Derivation  # the one that gets nearest by any edits


def derive(origins: Sequence[Sentence], claim: Claim, toolkit: Toolkit) -> Outcome | None:
    """None where the claim, or every one of the sentences, has no parse."""
    if not origins or not claim.root:
        return None
    goal = Goal(claim, claim.root)
    reached = [
        Derivation(origin, MarkedTree(origin.root), goal, assumption(origin, claim))
        for origin in origins
        if origin.root and not origin.text.endswith(":")
    ]
    if not reached:
        return None
    arrival = count()
    budgets = {start: _budget(start, toolkit) for start in reached}
    frontier = sorted((_cost(start), next(arrival), start) for start in reached if budgets[start])
    seen = {_identity(start) for start in reached if start.distance}
    complete: list[Derivation] = []
    budget = max(budgets.values())
    while frontier and budget and not any(each.is_proof for each in complete):
        current = heapq.heappop(frontier)[-1]
        if not current.is_decisive and len(current.origin.words) > _MAX_WORDS_TO_EXPLAIN:
            continue
        if complete and _merit(current) >= min(map(_merit, complete)):
            continue
        budget -= 1
        for successor in _successors(current, toolkit, seen):
            seen.add(_identity(successor))
            reached.append(successor)
            if successor.is_complete:
                complete.append(successor)
                budget = min(budget, _EXTRA_FOR_PROOF) if successor.is_decisive else budget
            else:
                heapq.heappush(frontier, (_cost(successor), next(arrival), successor))
    following = (each for each in reached if each.relation.entails)
    return Outcome(
        reached[0],
        min(complete, key=lambda each: (*_merit(each), len(each.moves)), default=None),
        min(following, key=_cost),
        min(reached, key=lambda each: each.distance),
    )


def _budget(start: Derivation, toolkit: Toolkit) -> int:
    """Little or none where the sentence and the hypothesis each say what the other does not."""
    in_text = {word for sentence in start.origin.neighbours for word in sentence.words}
    words = (node for node in start.missing if node.tag != "CD" and node.entity not in _TIMES)
    new = [node for node in words if node.form.lower() not in in_text]
    if new:
        supplied = toolkit.words_supplied(start.pair)
        new = [node for node in new if node.lemma not in supplied]
    shared = len(start.goal.words) - len(start.missing)
    if len(open_words(start.tree.root)) - shared <= _MAX_UNUSED:
        return BUDGET
    return _BUDGET_BY_NEW_WORDS.get(len(new), 0)


def _successors(current: Derivation, toolkit: Toolkit, seen: set[object]) -> Iterator[Derivation]:
    """Every choice that brings the hypothesis nearer, and just one of the independent edits.

    Independent edits give the same sentence in any order, so only the order that keeps the
    verdict is tried: weaken first, then oppose, then strengthen.
    """
    best: Derivation | None = None
    for edit in toolkit.edits(current.pair):
        if edit.is_choice:
            successor = current.then(edit)
            is_nearer = len(successor.missing) <= len(current.missing) and (
                successor.distance < current.distance
                or len(successor.tree.nodes) < len(current.tree.nodes) - 1
            )
            if is_nearer and _identity(successor) not in seen:
                yield successor
        elif not best or _rank(best) > _rank(current) or edit.phenomenon is Phenomenon.IDENTITY:
            successor = current.then(edit)
            if _identity(successor) not in seen and (not best or _rank(successor) < _rank(best)):
                best = successor
    if best:
        yield best


def _rank(derivation: Derivation) -> tuple[bool, bool, bool, int]:
    relation = derivation.relation
    is_lost = relation is Relation.INDEPENDENCE
    return is_lost, not derivation.is_decisive, not relation.entails, derivation.doubts


def _merit(derivation: Derivation) -> tuple[bool, int]:
    """Lower is better. It can only grow as a derivation goes on."""
    return (False, derivation.doubts) if derivation.is_decisive else (True, 0)


def _cost(derivation: Derivation) -> float:
    penalty = 0 if derivation.is_decisive else 20
    return derivation.distance + derivation.doubts + len(derivation.moves) / 10 + penalty


def _identity(derivation: Derivation) -> object:
    verdict = derivation.relation.entails, derivation.relation.contradicts
    return derivation.tree.root.forms, verdict, bool(derivation.doubts)
