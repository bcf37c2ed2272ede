"""Runs of adjacent words. Parsers often break up a date or an amount, so we read them in a row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from entails.analysis.tree import Node, Tree


@dataclass(frozen=True)
class Run:
    tree: Tree
    nodes: tuple[Node, ...]

    @cached_property
    def words(self) -> str:
        return " ".join(node.word.lower() for node in self.nodes)

    @property
    def text(self) -> str:
        return " ".join(node.word for node in self.nodes)

    @cached_property
    def tops(self) -> list[Node]:
        """The words whose head is outside the run; just one where it was parsed as a phrase."""
        return [node for node in self.nodes if self.tree.parent(node) not in self.nodes]

    @property
    def top(self) -> Node:
        return self.tops[0]

    @cached_property
    def strays(self) -> list[Node]:
        """The dependents of its words that are not part of it."""
        children = [child for node in self.nodes for child in node.children]
        return sorted((c for c in children if c not in self.nodes), key=self.tree.nodes.index)

    @property
    def is_tangled(self) -> bool:
        """Whether other words stand between its own in the tree: then it cannot be lifted out."""
        return any(self._holds(stray) for stray in self.strays)

    @property
    def verb(self) -> Node:
        """The verb of the clause that it stands in."""
        return self.tree.clause(self.tree.parent(self.top) or self.top)

    @property
    def start(self) -> int:
        return self.tree.nodes.index(self.nodes[0])

    @property
    def previous(self) -> Node | None:
        return self.tree.nodes[self.start - 1] if self.start else None

    @property
    def next(self) -> Node | None:
        after = self.tree.nodes.index(self.nodes[-1]) + 1
        return self.tree.nodes[after] if after < len(self.tree.nodes) else None

    @property
    def rest(self) -> tuple[str, ...]:
        """The other words of the sentence."""
        return tuple(node.form for node in self.tree.nodes if node not in self.nodes)

    def joined(self, *others: "Run") -> "Run":
        nodes = {node for run in (self, *others) for node in run.nodes}
        return Run(self.tree, tuple(node for node in self.tree.nodes if node in nodes))

    def phrase(self) -> Node:
        """A copy of the run as one phrase."""
        first, *others = map(self._cut_out, self.tops)
        return first.adding(right=others).copy().as_role(first.dep)

    @cached_property
    def holder(self) -> Node:
        """The smallest phrase that holds the whole run."""
        lines = [(top, *self.tree.ancestors(top)) for top in self.tops]
        return next(node for node in lines[0] if all(node in line for line in lines))

    def replaced_in(self, site: Node, new: Node) -> Node:
        """A phrase that holds the run, with `new` in the run's place."""
        before = [node for node in self.strays if self.tree.nodes.index(node) < self.start]
        after = [node for node in self.strays if node not in before]
        return self._swap(site, new.adding(before, after).in_place_of(self.top))

    def _holds(self, node: Node) -> bool:
        return any(top in node.nodes for top in self.tops)

    def _swap(self, node: Node, new: Node) -> Node:
        if node is self.top:
            return new
        if not self._holds(node):
            return node

        def swapped(children: Sequence[Node]) -> tuple[Node, ...]:
            return tuple(self._swap(child, new) for child in children if child not in self.tops[1:])

        return node.but(left=swapped(node.left), right=swapped(node.right))

    def _cut_out(self, node: Node) -> Node:
        return node.but(
            left=tuple(self._cut_out(child) for child in node.left if child in self.nodes),
            right=tuple(self._cut_out(child) for child in node.right if child in self.nodes),
        )


def runs_from(tree: Tree, start: int, longest: int) -> list[Run]:
    """The runs that begin at a word, longest first. None takes in the root."""
    nodes = tree.nodes[start : start + longest]
    if tree.root in nodes:
        nodes = nodes[: nodes.index(tree.root)]
    return [Run(tree, nodes[:length]) for length in range(len(nodes), 0, -1)]
