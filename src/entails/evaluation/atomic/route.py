"""The edits that lie on the way from a text to a claim, whether or not they get there."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from entails.analysis.claims import Claim
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.language import is_foreign
from entails.analysis.polarity import MarkedTree
from entails.components import AlignedPair, Edit, Move, Toolkit
from entails.components.edit import apply
from entails.engines.proof.evidence import Evidence
from entails.engines.proof.goal import Goal
from entails.engines.proof.search import Derivation, derive
from entails.logic import Relation

_MAX_SENTENCES = 4
_MAX_STEPS = 6
_MIN_SHARED = 2  # content words of the claim, for a sentence to bear on it

Filter = Callable[[Sentence, Move], bool]


@dataclass(frozen=True)
class Route:
    moves: list[tuple[Sentence, Move]]  # each with the sentence that it started from
    arrives: bool  # at the claim, by these moves alone


def find_route(text: Discourse, claim: Claim, toolkit: Toolkit, keeps: Filter) -> Route:
    if not claim.root or is_foreign(claim.text):
        return Route([], arrives=False)
    evidence = Evidence(text, claim)
    outcome = derive(evidence.origins(), claim, toolkit)
    if outcome and (chain := outcome.complete) and all(move.licensed for move in chain.moves):
        steps = [
            next((move for move in ways if keeps(chain.origin, move)), None)
            for ways in _ways_to_make(chain, toolkit)
        ]
        return Route([(chain.origin, move) for move in steps if move], arrives=all(steps))
    goal = Goal(claim, claim.root)
    starts = (
        Derivation(sentence, MarkedTree(sentence.root), goal, None)
        for sentence in evidence.covering(_MAX_SENTENCES, min(_MIN_SHARED, len(claim.stems)))
        if sentence.root
    )
    moves = [move for start in starts for move in _walk(start, toolkit, keeps)]
    return Route(moves, arrives=False)


def _ways_to_make(chain: Derivation, toolkit: Toolkit) -> Iterator[list[Move]]:
    """For each step: on the original sentence if it can be, and on the step before's result."""
    tree = chain.moves[0].before
    edits = toolkit.edits(AlignedPair(tree, chain.target, chain.origin))
    at_start = {_identity(edit): edit for edit in edits}
    for move in chain.moves:
        same = at_start.get(_identity(move.edit)) if move.before is not tree else None
        yield [apply(tree, same), move] if same else [move]


def _walk(current: Derivation, toolkit: Toolkit, keeps: Filter) -> Iterator[tuple[Sentence, Move]]:
    """Take the licensed edit that gains most, again and again, and note all that gain anything."""
    seen: set[object] = set()
    for _ in range(_MAX_STEPS):
        steps = (current.then(edit) for edit in toolkit.edits(current.pair) if edit.sure)
        nearer = [step for step in steps if _gains(step, current)]
        for step in nearer:
            edit = _identity(step.moves[-1].edit)
            if edit not in seen and keeps(current.origin, step.moves[-1]):
                seen.add(edit)
                yield current.origin, step.moves[-1]
        nearer.sort(key=lambda step: step.distance)
        following = (step for step in nearer if step.relation.entails)
        best = next((step for step in following if keeps(step.origin, step.moves[-1])), None)
        if not best:
            return
        current = best


def _gains(step: Derivation, current: Derivation) -> bool:
    # Without the rest of the chain, nothing shows that a new phrase belongs where it would go.
    # And after a bad parse, an edit that seems to lose the verdict altogether often does not.
    edit = step.moves[-1].edit
    if edit.rule.startswith("add-") and edit.rule != "add-not":
        return False
    if step.moves[-1].relation is Relation.INDEPENDENCE:
        return False
    return step.distance < current.distance and len(step.missing) <= len(current.missing)


def _identity(edit: Edit) -> object:
    """The same for an edit however much of the rest of the sentence has changed."""
    return edit.phenomenon, edit.rule, edit.site.offset, tuple(edit.bindings.items())
