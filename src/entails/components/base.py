"""The component protocol, and two shapes that many components share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from entails.analysis import english
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation
from entails.proof import Phenomenon


class Component(ABC):
    """Proposes the edits of one phenomenon, or of a small family. With none, it is neutral."""

    phenomena: tuple[Phenomenon, ...]

    @abstractmethod
    def edits(self, pair: AlignedPair) -> Iterator[Edit]: ...


class Rewriting(Component):
    """A component whose rules are written in one direction and used in both."""

    @abstractmethod
    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        """Edits to the phrase that `node` heads."""

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        backwards = _rewrites_by_result(self, pair.target)
        for node in pair.relevant:
            for edit in self.rewrites(pair.source, node):
                yield replace(edit, is_choice=True)
            # If a rule turns a phrase of the hypothesis into this one, run it the other way.
            for edit in backwards.get(node.forms, ()) if backwards else ():
                added = Counter(edit.site.forms) - Counter(node.forms) - pair.lacking
                if added.keys() - WORDS["function"]:
                    continue  # it would add words that the sentence has elsewhere
                yield replace(
                    edit,
                    rule=f"{edit.rule}:reversed",
                    site=node,
                    result=edit.site.copy(),
                    relation=edit.relation.converse,
                    is_choice=True,
                    scope_in_result=True,
                )


@lru_cache(maxsize=64)
def _rewrites_by_result(
    component: Rewriting, tree: MarkedTree
) -> dict[tuple[str, ...], list[Edit]]:
    found: dict[tuple[str, ...], list[Edit]] = {}
    for node in tree.nodes:
        for edit in component.rewrites(tree, node):
            found.setdefault(edit.result.forms, []).append(edit)
    return found


@dataclass(frozen=True)
class Omission:
    """What leaving a phrase out does to its head."""

    kind: str
    sure: bool = True
    relation: Relation = Relation.FORWARD
    scope: Scope = Scope.WORD


def optional_phrases(
    pair: AlignedPair,
    phenomenon: Phenomenon,
    omission: Callable[[MarkedTree, Node, Node], Omission | None],
) -> Iterator[Edit]:
    """Drop or add the phrases that only one side has, where `omission` knows the effect."""

    def edit(verb: str, effect: Omission, site: Node, result: Node, phrase: Node) -> Edit:
        relation = effect.relation if verb == "drop" else effect.relation.converse
        return Edit(
            phenomenon,
            f"{verb}-{effect.kind}",
            site,
            result,
            relation,
            effect.scope,
            effect.sure,
            bindings={"X": english.phrase(phrase)},
        )

    for head, phrase in pair.deletions():
        if effect := omission(pair.source, head, phrase):
            yield edit("drop", effect, head, head.without(phrase), phrase)
    for source, target, phrase in pair.insertions():
        effect = omission(pair.target, target, phrase) if source.pos == target.pos else None
        # Under a "not", the phrase would not stand where its effect was worked out.
        if effect and not (effect.scope is Scope.PREDICATE and source.child("neg")):
            yield edit("add", effect, source, pair.inserting(source, target, phrase), phrase)


def extraction(
    pair: AlignedPair, phenomenon: Phenomenon, rule: str, clause: Node, sure: bool
) -> Edit:
    """Keep only a clause that the sentence implies."""
    sure = sure and not clause.quoted
    root = pair.source.root
    return Edit(phenomenon, rule, root, clause, Relation.FORWARD, Scope.SENTENCE, sure, True)


def substitute(source: Node, target: Node) -> Node:
    """The source phrase with the target's word at its head, inflected to fit."""
    keeps_shape = source.tag == target.tag or source.is_name or target.is_name or not source.pos
    text = target.word if keeps_shape else english.inflect(target.lemma, source.tag)
    particles = tuple(particle.copy() for particle in target.all("prt"))
    bare = source.without(*source.all("prt"))
    return bare.but(
        word=text,
        lemma=target.lemma,
        tag=target.tag if keeps_shape else source.tag,
        entity=target.entity,
        fused=target.fused if source.tag == "NN" else "",
        right=(*particles, *bare.right),
        offset=-1,
    )
