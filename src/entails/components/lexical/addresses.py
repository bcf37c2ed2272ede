"""What a text itself says of where a place is, and when "in" says where."""

from collections.abc import Iterator

from entails.analysis.figures.numbers import is_year
from entails.analysis.nouns import determiner, is_ranked
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node, word
from entails.analysis.verbs import VerbForm, copula, is_episodic
from entails.components.base import extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import Name, name_of, names
from entails.knowledge import gazetteer, lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

LOCATIVES = ("in", "at", "to", "into", "from")
_PHENOMENON = Phenomenon.GEOGRAPHY
_PARTICULAR = ("some", "definite", "several", "no")
_PLACES = ("GPE", "LOC", "FAC")


def addresses(pair: AlignedPair) -> Iterator[Edit]:
    """ "In Lyon, France" ⊏ "in France"."""
    for node in pair.source.nodes:
        outer = address_of(node)
        if not outer or node.entity not in _PLACES or not pair.alignment.touches(outer):
            continue
        link = pair.source.parent(node)
        if link and link.lemma in LOCATIVES and link.is_preposition and not _is_list(node, outer):
            yield Edit(
                _PHENOMENON,
                "keep-address",
                link,
                link.swapping(node, outer.as_role("pobj")),
                Relation.FORWARD,
                Scope.PHRASE,
                sure=_is_address(node, outer) and locates(pair.source, link),
                is_choice=True,
                bindings={"X": name_of(node).text, "Y": name_of(outer).text},
            )


def locations(pair: AlignedPair) -> Iterator[Edit]:
    """ "Lyon, France, grew" ⊏ "Lyon is in France"."""
    claim = pair.target.root
    head = pair.alignment.backward.get(claim.subject) if claim.subject else None
    if claim.lemma not in LISTS["positional"] or not (head and head.is_name):
        return
    if head.entity == "PERSON" and not name_of(head).places:
        return
    name = name_of(head)
    wanted = {node.form for node in pair.target.nodes if node.is_name}
    articles = [article for article in head.all("det") if article.form == "the"]
    for rule, place, sure in _whereabouts(pair, name):
        if wanted.intersection(place.forms):
            clause = copula(name.phrase.adding(left=articles), place, VerbForm("present"))
            yield extraction(pair, _PHENOMENON, rule, clause, sure)


def _whereabouts(pair: AlignedPair, name: Name) -> Iterator[tuple[str, Node, bool]]:
    def inside(outer: Node) -> Node:
        return word("in", "IN", "prep", outer.as_role("pobj"))

    head = name.head
    outer = address_of(head)
    if outer and not _is_list(head, outer):
        yield "address-to-location", inside(outer), _is_address(head, outer)
    owner = head.child("poss")
    if owner and owner.entity == "GPE":
        yield "owner-to-location", inside(owner.without(owner.child("case"))), False
    for aside in head.right:
        # "Anzio, 33 miles south of Rome,". The parser may have taken it from the verb.
        ground = aside.nodes[-1]
        if aside.is_set_off and aside.dep in ("prep", "advmod") and ground.entity in _PLACES:
            yield "aside-to-location", aside, False
    # The text only names both places, and it is the gazetteer that relates them.
    for other in names(pair.source) if not outer else ():
        if other.head in pair.alignment.forward and gazetteer.lies_in(name.places, other.places):
            yield "known-location", inside(other.phrase.adding(left=other.head.all("det"))), False


def address_of(place: Node) -> Node | None:
    if not place.is_name:
        return None
    outer = place.child("appos") or (place.preposition("in") or place).child("pobj")
    return outer if outer and outer.is_name and outer.entity in ("GPE", "LOC") else None


def _is_list(inner: Node, outer: Node) -> bool:
    places = name_of(inner).places
    is_country = bool(places) and places[0].level in ("country", "continent")
    may_be = is_country or bool(inner.child("conj") or outer.child("conj"))
    return may_be and gazetteer.are_apart(places, name_of(outer).places)


def _is_address(inner: Node, outer: Node) -> bool:
    """Two names with a comma between them may also be a list, or two names of one place."""
    ours, theirs = name_of(inner).places, name_of(outer).places
    if inner.child("conj") or outer.child("conj"):
        return False
    if gazetteer.lies_in(ours, theirs):
        return True
    is_large = bool(theirs) and theirs[0].level in ("country", "division")
    is_small = all(place.level == "town" for place in ours)
    is_alone = (
        inner.entity == "GPE"
        and inner.dep == "pobj"
        and not outer.child("appos")
        and "(" not in outer.opens
    )
    return is_large and is_small and is_alone and outer.dep == "appos"


def locates(tree: MarkedTree, link: Node) -> bool:
    """Whether the phrase says where something is, and not within what a claim holds."""
    head = tree.parent(link)
    if not head or link.lemma != "in" or link.left:
        return False
    scope = [node for node in tree.clause(link).nodes if node not in link.nodes]
    if any(_compares(tree, node) for node in scope):
        return False
    if head.is_noun:
        is_placed = lexicon.is_made(head.lemma) or head.lemma in LISTS["settlements"]
        return is_placed and not head.is_name
    if head.lemma == "be":
        return not head.child("acomp") and all(
            n.lemma in LISTS["settlements"] for n in head.all("attr")
        )
    is_state = head.lemma in (*LISTS["positional"], "live", "reside", "work", "base", "headquarter")
    return verb_term(head) in LISTS["locating"] and (is_state or is_episodic(tree, head))


def _compares(tree: MarkedTree, node: Node) -> bool:
    """A count, a share or a rank holds within its place only."""
    if node.tag == "CD":
        return not (is_year(node.word) or node.entity in ("DATE", "TIME"))
    if node.is_noun:
        return is_ranked(node) or determiner(tree, node).name not in _PARTICULAR
    return node.tag in ("JJR", "JJS", "RBR", "RBS") or node.lemma in WORDS["ranking"]


def verb_term(verb: Node) -> str:
    thing = verb.child("dobj")
    return "take place" if verb.lemma == "take" and thing and thing.lemma == "place" else verb.term
