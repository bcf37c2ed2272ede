import re
from collections.abc import Iterator

from entails.analysis.discourse import Discourse, cached_with_text
from entails.analysis.tree import Node
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.lexical.addresses import (
    LOCATIVES,
    address_of,
    addresses,
    locates,
    locations,
    verb_term,
)
from entails.components.pair import AlignedPair
from entails.components.phrases import (
    Name,
    is_individual,
    lacks_name,
    name_of,
    names,
    speaks_of_names,
)
from entails.knowledge import gazetteer
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.GEOGRAPHY


class Geography(Component):
    """Replace a place by one that contains it: born in Lyon ⊏ born in France."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from addresses(pair)
        yield from locations(pair)
        if not lacks_name(pair):
            return
        ours, theirs = names(pair.source), names(pair.target)
        present, kept = {name.text for name in ours}, {name.text for name in theirs}
        for wanted in theirs:
            if wanted.text in present or not wanted.places:
                continue
            for name in ours:
                if name.places and name.text not in kept:
                    yield from _replacements(pair, name, wanted)
                elif name.places:
                    yield from _completions(pair, name, wanted)


def _replacements(pair: AlignedPair, name: Name, wanted: Name) -> Iterator[Edit]:
    ours, theirs = name.places, wanted.places
    if _is_namesake(pair, name):
        return
    is_known = not address_of(wanted.head)
    if gazetteer.are_same(ours, theirs):
        sure = is_known and ours == theirs and ours[0].is_settled and not speaks_of_names(pair)
        result, same = name.replaced_by(wanted), Relation.EQUIVALENCE
        yield _edit("other-name", name.head, result, same, sure, name, wanted, Scope.SENTENCE)
        return
    link, their_link = pair.source.parent(name.head), pair.target.parent(wanted.head)
    if not (link and their_link and link.lemma in LOCATIVES and their_link.lemma in LOCATIVES):
        return
    address = address_of(name.head)
    if address and not gazetteer.lies_in(ours, name_of(address).places):
        return  # "London, Ontario" is not the one that we know
    bare = Name(name.head.without(*name.head.all("appos")), name.parts)
    result = link.swapping(name.head, bare.replaced_by(wanted).in_place_of(name.head))
    sure = is_known and locates(pair.source, link) and _is_whole_place(name, wanted)
    if gazetteer.lies_in(ours, theirs):
        sure = sure and gazetteer.surely_lies_in(ours, theirs)
        yield _edit("wider-place", link, result, Relation.FORWARD, sure, name, wanted)
    elif gazetteer.lies_in(theirs, ours):
        sure = sure and gazetteer.surely_lies_in(theirs, ours)
        yield _edit("narrower-place", link, result, Relation.REVERSE, sure, name, wanted)
    elif gazetteer.are_apart(ours, theirs) and pair.alignment.forward.get(name.head) is wanted.head:
        verb = pair.source.clause(link)
        is_one = link in verb.children and verb.subject and is_individual(pair.source, verb.subject)
        is_once = verb.lemma in LISTS["once_in_a_life"] and _is_undergone(verb)
        excludes = (
            is_one and link.lemma == "in" and (is_once or verb_term(verb) in LISTS["in_one_place"])
        )
        relation = Relation.ALTERNATION if excludes else Relation.INDEPENDENCE
        sure = sure and is_once and gazetteer.surely_are_apart(ours, theirs)
        yield _edit("other-place", link, result, relation, sure, name, wanted)


def _completions(pair: AlignedPair, name: Name, wanted: Name) -> Iterator[Edit]:
    """ "Lyon" ≡ "Lyon, France"."""
    counterpart = pair.alignment.forward.get(name.head)
    if not counterpart or counterpart.child("appos") is not wanted.head or name.head.right:
        return
    if gazetteer.lies_in(name.places, wanted.places):
        sure = gazetteer.surely_lies_in(name.places, wanted.places) and not _is_namesake(pair, name)
        result = name.head.adding(right=[wanted.head.without(*wanted.head.right).copy()])
        same = Relation.EQUIVALENCE
        yield _edit("add-address", name.head, result, same, sure, name, wanted, Scope.SENTENCE)


def _is_namesake(pair: AlignedPair, name: Name) -> bool:
    """Whether the text puts a place of this name somewhere other than the gazetteer does."""
    others = _written_after(pair.origin.discourse, name.text)
    places = (gazetteer.bearers(other) or gazetteer.bearers(other.rstrip(".")) for other in others)
    return any(each and not gazetteer.lies_in(name.places, each) for each in places)


@cached_with_text
def _written_after(text: Discourse, name: str) -> frozenset[str]:
    pattern = rf"{re.escape(name)}(?:,| in| \() ?([A-Z][\w.]+(?: [A-Z]\w+)?)"
    return frozenset(found.lower() for found in re.findall(pattern, text.text))


def _is_whole_place(*both: Name) -> bool:
    """Not "northern Lyon", which need not be in northern France, nor "Lyon's twin town"."""
    return all(
        child in name.parts or child.dep in ("det", "appos")
        for name in both
        for child in name.head.children
    )


def _is_undergone(verb: Node) -> bool:
    return verb.lemma == "die" or bool(verb.child("auxpass") and not verb.child("advmod"))


def _edit(
    rule: str,
    site: Node,
    result: Node,
    relation: Relation,
    sure: bool,
    old: Name,
    new: Name,
    scope: Scope = Scope.PHRASE,
) -> Edit:
    bindings = {"X": old.text, "Y": new.text}
    return Edit(_PHENOMENON, rule, site, result, relation, scope, sure, True, bindings=bindings)
