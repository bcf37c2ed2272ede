from collections.abc import Iterator

from entails.analysis import english
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import rebuild
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import name_of, relatum
from entails.knowledge import gazetteer, lexicon
from entails.knowledge.gazetteer import Bearers
from entails.knowledge.world import LISTS, SEATS
from entails.logic import Relation
from entails.proof import Phenomenon

_ACTS = (
    "verb.communication",
    "verb.social",
    "verb.cognition",
    "verb.possession",
    "verb.competition",
)


class Metonymy(Component):
    """Name a thing by what goes with it: "Paris refused" ≡ "The French government refused"."""

    phenomena = (Phenomenon.METONYMY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for verb, counterpart in pair.verbs:
            ours, theirs = verb.child("nsubj"), counterpart.child("nsubj")
            if ours and theirs and ours.forms != theirs.forms:
                yield from _governments(verb, ours, theirs)
            if verb.lemma in LISTS["enjoying"]:
                yield from _works(verb, counterpart)


def _works(verb: Node, counterpart: Node) -> Iterator[Edit]:
    """ "Reads Dickens" ≡ "reads books by Dickens"."""
    ours, theirs = _theme(verb), _theme(counterpart)
    if not (ours and theirs and (_is_by(ours, theirs) or _is_by(theirs, ours))):
        return
    bare = verb.without(verb.preposition("by"))
    site = _theme(bare) or ours
    result = rebuild(Tree(bare), site, theirs.copy().in_place_of(site))
    yield _edit("author-for-works", verb, result, Relation.EQUIVALENCE)


def _governments(verb: Node, ours: Node, theirs: Node) -> Iterator[Edit]:
    if not (ours.is_name or theirs.is_name) or ours.right or theirs.child("conj", "relcl", "appos"):
        return
    if lexicon.kind(verb.lemma, "v") not in _ACTS:
        return  # "Paris flooded" is about the city
    here, there = _governed(ours), _governed(theirs)
    if gazetteer.are_same(here, there):
        yield _edit("seat-for-government", ours, theirs.copy(), Relation.EQUIVALENCE)
    elif gazetteer.are_apart(here, there) and ours.lemma != theirs.lemma:
        yield _edit("other-government", ours, theirs.copy(), Relation.INDEPENDENCE)


def _governed(actor: Node) -> Bearers:
    """The country whose government a phrase may stand for."""
    if actor.lemma in LISTS["governments"]:
        named = relatum(actor, "of")
        modifiers = [named.phrase] if named else actor.all("amod", "compound")
        if len(modifiers) != 1:
            return ()
        return gazetteer.homelands(" ".join(modifiers[0].forms)) or name_of(modifiers[0]).places
    if not actor.is_name:
        return ()
    name = name_of(actor)
    if seat := SEATS.get(name.text.lower()):
        return gazetteer.bearers(seat)
    countries = tuple(place for place in name.places if place.level == "country")
    return countries or (gazetteer.governed_from(name.text.lower()) if name.places else ())


def _theme(verb: Node) -> Node | None:
    """With the "by" phrase that the parser often hangs on the verb."""
    theme = verb.child("dobj") or (verb.preposition("to") or verb).child("pobj")
    maker = verb.preposition("by")
    return theme.adding(right=[maker]) if theme and maker else theme


def _is_by(works: Node, author: Node) -> bool:
    maker = relatum(works, "by", "of") if works.lemma in LISTS["works"] else None
    is_plain = all(
        child.dep == "det" or (maker and child is maker.link) for child in works.children
    )
    return bool(maker and is_plain and author.is_name and maker.phrase.forms == author.forms)


def _edit(rule: str, ours: Node, theirs: Node, relation: Relation) -> Edit:
    return Edit(
        Phenomenon.METONYMY,
        rule,
        ours,
        theirs,
        relation,
        Scope.SENTENCE,
        sure=False,
        is_choice=True,
        bindings={"X": english.phrase(ours), "Y": english.phrase(theirs)},
    )
