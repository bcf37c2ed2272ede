"""Propose, then prove: the proposers guess at sentences, and the components vouch for them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from entails.analysis import english
from entails.analysis.assertion import doubt
from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.analysis.polarity import MarkedTree
from entails.components import Move, Toolkit
from entails.components.steps import assumption
from entails.generation.fluency import MAX_WORDS, is_fluent, is_workable
from entails.generation.proposers import PROPOSERS
from entails.generation.seed import Proposer, Seed
from entails.logic import Relation
from entails.proof import Label, Phenomenon

MAX_PER_KIND = 2  # for one sentence, of one phenomenon with one label
# The stronger sentence of these says more. With a synonym, it may only be the surer one.
_STRENGTHENING = (
    *(Phenomenon.MODIFIER, Phenomenon.RELATIVE_CLAUSE, Phenomenon.HYPERNYMY, Phenomenon.TEMPORAL),
    *(Phenomenon.COORDINATION, Phenomenon.LIST, Phenomenon.QUANTIFIER, Phenomenon.QUANTITY),
)


@dataclass(frozen=True)
class Variation:
    origin: Sentence
    move: Move

    @property
    def hypothesis(self) -> str:
        return english.sentence(self.move.after.root)

    @property
    def label(self) -> Label:
        return Label.of(self.move.relation)


class Varier:
    def __init__(self, parser: Parser, toolkit: Toolkit) -> None:
        self.parser, self.toolkit = parser, toolkit

    def vary(self, text: str) -> list[Variation]:
        """Of each sentence that the text asserts, in order."""
        return [
            variation
            for origin in Discourse(text, self.parser).sentences
            if not obstacle(origin) and origin.root
            for variation in self.vary_tree(origin, MarkedTree(origin.root))
        ]

    def vary_tree(
        self,
        origin: Sentence,
        tree: MarkedTree,
        is_wanted: Callable[[Move], bool] = lambda move: True,
        proposers: Sequence[Proposer] = PROPOSERS,
    ) -> list[Variation]:
        """Of the origin's own tree, or of `move.after` of an earlier variation, to make a chain."""
        seed = Seed(origin, tree, self.toolkit)
        moves = (move for proposer in proposers for move in proposer(seed) if is_wanted(move))
        proposed = {each.hypothesis: each for each in self._shortlist(seed, moves)}
        self.parser.parse_all(proposed)
        return [each for text, each in proposed.items() if self._holds_as_written(each, text)]

    def _shortlist(self, seed: Seed, moves: Iterable[Move]) -> Iterator[Variation]:
        seen, taken = {seed.root.forms}, Counter[tuple[Phenomenon, Label]]()
        for move in moves:
            kind, forms = (move.edit.phenomenon, Label.of(move.relation)), move.after.root.forms
            if taken[kind] < MAX_PER_KIND and forms not in seen and _is_usable(move):
                taken[kind] += 1
                seen.add(forms)
                yield Variation(seed.origin, move)

    def _holds_as_written(self, variation: Variation, text: str) -> bool:
        """Whoever checks a pair reads its words and not our tree, so the step must survive that.

        A sentence that the parser reads in another way is also often a clumsy one.
        """
        origin, move = variation.origin, variation.move
        claim, *others = claims(Discourse(text, self.parser))
        if others or not claim.root or assumption(origin, claim, move.edit):
            return False
        again = Seed(origin, move.before, self.toolkit).reaching(move.edit.phenomenon, claim.root)
        return any(Label.of(each.relation) is variation.label for each in again)


def obstacle(origin: Sentence) -> str | None:
    """Why a sentence cannot be varied, or None if it can."""
    if len(origin.words) > MAX_WORDS:
        return f"it has more than {MAX_WORDS} words"
    if reason := doubt(origin):
        return reason
    if not (origin.root and is_workable(origin.text, origin.root)):
        return "it does not parse as a whole, well-formed statement"
    return None


def _is_usable(move: Move) -> bool:
    return _has_sure_label(move) and is_fluent(move.before.root, move.after.root)


def _has_sure_label(move: Move) -> bool:
    """ "Unknown" is a label only where the sentence surely does not follow."""
    if move.relation is Relation.REVERSE:
        return move.edit.phenomenon in _STRENGTHENING
    if move.relation is Relation.INDEPENDENCE:
        return move.edit.phenomenon is Phenomenon.STATEMENTS and move.edit.relation is move.relation
    return move.relation.entails or move.relation.contradicts
