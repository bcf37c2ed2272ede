"""How far a sentence still is from the hypothesis."""

from collections import Counter
from itertools import pairwise

from entails.analysis.alignment import governor, open_words, role, similarity
from entails.analysis.claims import Claim
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node


class Goal:
    def __init__(self, claim: Claim, root: Node) -> None:
        self.claim = claim
        self.tree = MarkedTree(root)
        self.words = open_words(root)
        self._arcs = _arcs(self.tree)
        self._gist = _gist(self.tree)
        self._neighbours = set(pairwise(root.forms))
        self._like: dict[tuple[str, str, str], list[Node]] = {}

    def missing(self, tree: MarkedTree) -> list[Node]:
        """The words of the hypothesis that nothing in the sentence is like."""
        found: set[Node] = set()
        for node in tree.nodes:
            key = node.form, node.term if node.right else node.lemma, node.tag
            if key not in self._like:
                self._like[key] = [wanted for wanted in self.words if similarity(node, wanted)]
            found.update(self._like[key])
        return [wanted for wanted in self.words if wanted not in found]

    def distance(self, tree: MarkedTree, missing: int) -> float:
        here, there = tree.root.forms, self.tree.root.forms
        if here == there:
            return 0
        words = Counter(_gist(tree))
        words.subtract(self._gist)
        order = len(self._neighbours.difference(pairwise(here)))
        arcs = len(self._arcs - _arcs(tree))
        return 3 * missing + sum(map(abs, words.values())) + arcs + (order + 1) / 2


def _gist(tree: MarkedTree) -> list[str]:
    """The words, without the inflection and the "do" that one negation would change."""
    nodes = (node for node in tree.nodes if (node.lemma, node.dep) != ("do", "aux"))
    return [part for node in nodes for part in (node.lemma if node.is_verb else node.form).split()]


def _arcs(tree: MarkedTree) -> set[tuple[str, str, str]]:
    return {
        (above.lemma if (above := governor(tree, node)) else "", role(tree, node), node.lemma)
        for node in tree.nodes
        if node.is_content
    }
