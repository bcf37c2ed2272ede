"""What a component sees: the sentence so far, the hypothesis, and how their words line up."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from entails.analysis.alignment import Alignment
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import DETERMINER_ROLES, Node


class AlignedPair:
    def __init__(self, source: MarkedTree, target: MarkedTree, origin: Sentence) -> None:
        self.source = source
        self.target = target
        self.origin = origin  # the sentence of the text that `source` was derived from

    @cached_property
    def alignment(self) -> Alignment:
        return Alignment(self.source, self.target)

    @cached_property
    def aligned(self) -> list[tuple[Node, Node]]:
        return list(self.alignment)

    @cached_property
    def relevant(self) -> list[Node]:
        """The phrases of the sentence that hold a word with a counterpart."""
        found = {up for node, _ in self.aligned for up in (node, *self.source.ancestors(node))}
        return [node for node in self.source.nodes if node in found]

    @cached_property
    def substitutions(self) -> list[tuple[Node, Node]]:
        """Different words that stand in each other's place."""
        return [
            (a, b)
            for a, b in self.aligned
            if a.term != b.term and (a.form != b.form or a.child("prt") or b.child("prt"))
        ]

    @cached_property
    def lacking(self) -> Counter[str]:
        """The words of the hypothesis that the sentence does not have, or not as often."""
        return Counter(self.target.root.forms) - Counter(self.source.root.forms)

    @cached_property
    def verbs(self) -> list[tuple[Node, Node]]:
        return [(a, b) for a, b in self.aligned if a.is_verb and b.is_verb]

    def uses(self, phrase: Node) -> bool:
        """Whether the hypothesis has a word of a phrase, which may have been rebuilt."""
        words = {(node.lemma, node.offset) for node in phrase.nodes}
        return any((node.lemma, node.offset) in words for node, _ in self.aligned)

    def deletions(self) -> Iterator[tuple[Node, Node]]:
        """Phrases that the hypothesis lacks, each after its head."""
        for head, _ in self.aligned:
            yield from ((head, child) for child in self._unaligned(head))

    def insertions(self) -> Iterator[tuple[Node, Node, Node]]:
        """Phrases that only the hypothesis has, each after its head in source and target."""
        for source, target in self.aligned:
            yield from ((source, target, child) for child in self._unaligned(target))

    def inserting(self, source: Node, target: Node, phrase: Node) -> Node:
        """`source` with a dependent of `target`, as near as can be to where it stands there."""
        at = self.target.nodes.index(phrase)
        earlier = self.target.nodes[:at]
        forms = {child.form for child in target.children if child in earlier}

        def precedes(child: Node) -> bool:
            counterparts = (self.alignment.forward.get(node) for node in child.nodes)
            counterpart = next(filter(None, counterparts), None)
            if counterpart:
                return counterpart in earlier
            return child.form in forms or (phrase.dep != "advcl" and not child.is_content)

        is_left = phrase in target.left
        siblings = source.left if is_left else source.right
        opens = is_left and phrase is target.left[0] and source.is_verb
        place = max((n + 1 for n, child in enumerate(siblings) if precedes(child)), default=0)
        if is_left and source.is_noun and phrase.dep != "advmod":  # never before the determiner
            place = max(place, sum(child.dep in (*DETERMINER_ROLES, "poss") for child in siblings))
        place = 0 if opens else place
        placed = (*siblings[:place], phrase.copy(), *siblings[place:])
        return source.but(left=placed) if is_left else source.but(right=placed)

    def _unaligned(self, head: Node) -> Iterator[Node]:
        for child in head.children:
            if child.is_content and not self.alignment.touches(child):
                yield child
