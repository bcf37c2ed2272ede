"""A sentence to vary, and the ways to ask the components what they license for it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from entails.analysis import english
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.analysis.verbs import rebuild
from entails.components import AlignedPair, Component, Edit, Move, Toolkit
from entails.components.base import Rewriting
from entails.components.edit import apply
from entails.proof import Phenomenon


class Seed:
    """Every move that a method yields is licensed, and of a phenomenon that is in use."""

    def __init__(self, origin: Sentence, tree: MarkedTree, toolkit: Toolkit) -> None:
        self.origin, self.tree, self.toolkit = origin, tree, toolkit
        self.root, self.nodes = tree.root, tree.nodes

    def reaching(self, phenomenon: Phenomenon, target: Node) -> Iterator[Move]:
        """The moves that give just the words of the target."""
        moves = self._licensed(self._edits(phenomenon, self._pair(target)))
        return (move for move in moves if move.after.root.forms == target.forms)

    def changing(self, phenomenon: Phenomenon, old: Node, new: Node) -> Iterator[Move]:
        """The moves that put one phrase in the place of another."""
        return self.reaching(phenomenon, self.replaced(old, new))

    def prompted(self, phenomenon: Phenomenon, sketch: Node, *rules: str) -> Iterator[Move]:
        """The moves by these rules, where the target is only a hint and the rule has the words."""
        return self._by(rules, self._edits(phenomenon, self._pair(sketch)))

    def unprompted(self, phenomenon: Phenomenon, *rules: str) -> Iterator[Move]:
        """By rules that need no new word, so that the sentence can be its own hint."""
        return self._by(rules, self._edits(phenomenon, self._with_itself))

    def rewritten(self, phenomenon: Phenomenon, *rules: str) -> Iterator[Move]:
        """By rules that need no target at all."""
        edits = (
            edit
            for component in self._components(phenomenon)
            if isinstance(component, Rewriting)
            for node in self.nodes
            for edit in component.rewrites(self.tree, node)
            if edit.phenomenon is phenomenon
        )
        return self._by(rules, edits)

    def replaced(self, old: Node, new: Node) -> Node:
        return rebuild(self.tree, old, new.in_place_of(old))

    def parsed(self, rough: Node) -> Node:
        """The parser's tree for one whose words are right, but whose structure is a guess."""
        return self.origin.discourse.parser.parse(english.sentence(rough)) or rough

    def source_of(self, moved: Node) -> Node | None:
        """The word of the sentence that an edit has moved or inflected."""
        return next((node for node in self.nodes if node.offset == moved.offset >= 0), None)

    @cached_property
    def lemmas(self) -> frozenset[str]:
        return frozenset(node.lemma for node in self.nodes)

    @cached_property
    def others(self) -> list[Sentence]:
        """The sentences around it."""
        return [each for each in self.origin.neighbours if each is not self.origin]

    @cached_property
    def _with_itself(self) -> AlignedPair:
        return self._pair(self.root)

    def _pair(self, target: Node) -> AlignedPair:
        # A copy, since an alignment tells the two sides apart by the identity of their nodes.
        return AlignedPair(self.tree, MarkedTree(target.copy()), self.origin)

    def _components(self, phenomenon: Phenomenon) -> list[Component]:
        in_use = self.toolkit.components if phenomenon in self.toolkit.phenomena else ()
        return [each for each in in_use if phenomenon in each.phenomena]

    def _edits(self, phenomenon: Phenomenon, pair: AlignedPair) -> Iterator[Edit]:
        for component in self._components(phenomenon):
            yield from (edit for edit in component.edits(pair) if edit.phenomenon is phenomenon)

    def _by(self, rules: tuple[str, ...], edits: Iterable[Edit]) -> Iterator[Move]:
        """With no rule named, any will do."""
        return self._licensed(edit for edit in edits if not rules or edit.rule in rules)

    def _licensed(self, edits: Iterable[Edit]) -> Iterator[Move]:
        moves = (apply(self.tree, edit) for edit in edits if edit.sure)
        return (move for move in moves if move.licensed)


Proposer = Callable[[Seed], Iterator[Move]]
