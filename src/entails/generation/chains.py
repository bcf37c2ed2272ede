"""Edits upon edits: a beam search for the sentences that one sentence entails."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from entails.analysis import english
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.components import Move
from entails.generation.avoiding import Avoided
from entails.generation.proposers import PROPOSERS
from entails.generation.proposers.words import stand_ins
from entails.generation.seed import Proposer
from entails.generation.varier import Varier
from entails.logic import Relation, join


@dataclass(frozen=True)
class Chain:
    tree: MarkedTree
    text: str
    unwanted: int  # avoided words that it still has
    moves: tuple[Move, ...] = ()
    relation: Relation = Relation.EQUIVALENCE  # of the first sentence to this one
    depth: int = 0  # its moves, without those that removed an avoided word


def chains(
    varier: Varier, origin: Sentence, root: Node, avoided: Avoided, depth: int, width: int
) -> Iterator[Chain]:
    """The shortest first, and of one length, those that keep most of the meaning.

    Of each length, the best `width` chains are taken further.
    """
    proposers: tuple[Proposer, ...]
    proposers = (*PROPOSERS, partial(stand_ins, is_unwanted=avoided.includes))
    beam = [Chain(MarkedTree(root), origin.text, len(avoided.found_in(origin.text)))]
    seen = {root.forms}

    def is_wanted(chain: Chain, move: Move) -> bool:
        if not move.relation.entails or move.after.root.forms in seen:
            return False
        longer = _then(chain, move, avoided)
        is_no_worse = longer.unwanted <= chain.unwanted and longer.depth <= depth
        return is_no_worse and longer.relation.entails

    while beam:
        found = []
        for chain in beam:
            for each in varier.vary_tree(origin, chain.tree, partial(is_wanted, chain), proposers):
                seen.add(each.move.after.root.forms)
                found.append(_then(chain, each.move, avoided))
        found.sort(key=_loss)
        yield from (chain for chain in found if not chain.unwanted)
        beam = [chain for chain in found if chain.unwanted or chain.depth < depth][:width]


def _then(chain: Chain, move: Move, avoided: Avoided) -> Chain:
    text = english.sentence(move.after.root)
    unwanted = len(avoided.found_in(text))
    depth = chain.depth + (unwanted >= chain.unwanted)
    relation = join(chain.relation, move.relation)
    return Chain(move.after, text, unwanted, (*chain.moves, move), relation, depth)


def _loss(chain: Chain) -> tuple[int, bool, int]:
    return chain.unwanted, chain.relation is not Relation.EQUIVALENCE, -len(chain.tree.nodes)
