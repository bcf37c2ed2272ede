"""The component protocol, and two shapes that many components share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from entails.analysis import english
from entails.analysis.discourse import stem
from entails.analysis.nouns import determiner
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import DETERMINER_ROLES, Node
from entails.analysis.verbs import finite_form, is_episodic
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

    is_sure_backwards = True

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
                    sure=edit.sure and self.is_sure_backwards,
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
        is_safe = not has_reservation(phrase) and not _tells_apart(pair, site, effect)
        is_safe = is_safe and not (effect.scope is Scope.WORD and _sets_scope(pair.source, site))
        return Edit(
            phenomenon,
            f"{verb}-{effect.kind}",
            site,
            result,
            relation,
            effect.scope,
            effect.sure and is_safe,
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


def has_reservation(phrase: Node) -> bool:
    """Whether an aside may limit or disown the rest: "(projected)", ", which is a lie"."""
    is_remark = "(" in phrase.opens and phrase.word.islower()
    if is_remark or (phrase.is_set_off and phrase.dep == "npadvmod" and not phrase.entity):
        return True
    is_aside = phrase.is_set_off or phrase.dep == "conj"
    return is_aside and any(node.lemma in WORDS["reservations"] for node in phrase.nodes)


def _sets_scope(tree: MarkedTree, noun: Node) -> bool:
    """Whether a plural says whom a rule is about: "The rent is higher for tenants who smoke"."""
    link = tree.parent(noun)
    if not link or noun.dep != "pobj" or noun.tag != "NNS" or is_episodic(tree, noun):
        return False
    return link.lemma == "for" or link in tree.clause(noun).left


def _tells_apart(pair: AlignedPair, noun: Node, effect: Omission) -> bool:
    """Whether a modifier of "the ..." may be there to pick these out from others of their kind."""
    if effect.scope is not Scope.WORD or not noun.is_noun or noun.is_name:
        return False
    if determiner(pair.source, noun).name != "definite":
        return False
    is_scene = finite_form(pair.source, noun).progressive
    mentions = sum(stem(noun.form) in each.stems for each in pair.origin.neighbours)
    return mentions > 1 or (noun.tag == "NNS" and not is_scene)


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
    is_mass = target.tag == "NN" and not target.child(*DETERMINER_ROLES, "poss")
    articles = [child for child in source.all("det") if is_mass and child.form == "a"]
    bare = source.without(*source.all("prt"), *articles)  # "a steak" becomes "meat"
    return bare.but(
        word=text,
        lemma=target.lemma,
        tag=target.tag if keeps_shape else source.tag,
        entity=target.entity,
        fused=target.fused if source.tag == "NN" else "",
        right=(*particles, *bare.right),
        offset=-1,
    )
