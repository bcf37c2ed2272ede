from collections.abc import Iterator
from dataclasses import dataclass

from entails.analysis import english
from entails.analysis.polarity import changes_kind
from entails.analysis.tree import Node
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import name_of, relinked
from entails.knowledge import gazetteer, lexicon
from entails.knowledge.gazetteer import Bearers
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

_ANYWHERE = ("leader", "minister", "king", "queen", "emperor", "monarch")  # of another land, too


@dataclass(frozen=True)
class _Origin:
    link: Node
    way: str  # "adjective", "compound", or the preposition; a genitive counts as "of"
    places: Bearers


class Demonymy(Component):
    """Say where something is from in another way: a French firm ≡ a firm from France."""

    phenomena = (Phenomenon.DEMONYMY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        if not any(n.word[0].isupper() and n.form in pair.lacking for n in pair.target.nodes):
            return
        for source, target in pair.aligned:
            is_predicate = source.lemma == target.lemma == "be"
            if not (is_predicate or (_is_description(source) and _is_description(target))):
                continue
            ours, theirs = _origins(source), _origins(target)
            for old in _unshared(ours, theirs):
                for new in _unshared(theirs, ours):
                    if "adjective" in (old.way, new.way):
                        yield from _edits(pair, source, target, old, new)


def _is_description(noun: Node) -> bool:
    """Not "the French Open", but "the French President"."""
    return noun.is_noun and (not noun.is_name or noun.lemma in LISTS["national"])


def _origins(head: Node) -> list[_Origin]:
    return [origin for child in head.children if (origin := _origin(child)) and origin.places]


def _origin(link: Node) -> _Origin | None:
    if link.is_preposition:
        inner = link.child("pobj")
        if not (inner and inner.is_name and link.lemma in ("from", "of", "in")):
            return None
        name = name_of(inner)
        is_plain = all(child in name.parts or child.dep == "det" for child in inner.children)
        return _Origin(link, link.lemma, name.places) if is_plain else None
    if not link.word[0].isupper() or link.child("conj"):
        return None
    is_attribute = link.dep in ("amod", "acomp", "compound", "nmod")
    if is_attribute and (places := gazetteer.homelands(" ".join(link.forms).lower())):
        return _Origin(link, "adjective", places)
    if link.is_name and link.dep in ("compound", "poss"):
        return _Origin(link, "of" if link.dep == "poss" else "compound", name_of(link).places)
    return None


def _unshared(origins: list[_Origin], others: list[_Origin]) -> list[_Origin]:
    return [each for each in origins if all(each.link.forms != o.link.forms for o in others)]


def _edits(
    pair: AlignedPair, source: Node, target: Node, old: _Origin, new: _Origin
) -> Iterator[Edit]:
    if any(changes_kind(origin.link, source) for origin in (old, new)):
        return  # French fries
    way = new.way if old.way == "adjective" else old.way
    if way == "of" and lexicon.kind(source.lemma, "n") in ("noun.act", "noun.event"):
        return  # the French invasion is not the invasion of France
    described = (source.subject if source.is_verb else source) or source
    sure = _means_the_same(described, way) and _is_plain(old) and _is_plain(new)
    if gazetteer.are_same(old.places, new.places):
        relation = Relation.EQUIVALENCE
        if way == "from" and described.lemma not in LISTS["organisations"]:
            # A French tourist is from France, but a tourist from France may only live there.
            is_upward = pair.source.polarity.of_word(source).strict.polarity == "up"
            sure = sure and is_upward and old.way == "adjective"
    elif described.lemma in LISTS["national"]:
        relation, sure = Relation.INDEPENDENCE, False  # no French king is a king of Europe
    elif gazetteer.lies_in(old.places, new.places):
        relation = Relation.FORWARD
        sure = sure and gazetteer.surely_lies_in(old.places, new.places)
    elif gazetteer.lies_in(new.places, old.places):
        relation, sure = Relation.REVERSE, False
    elif gazetteer.are_apart(old.places, new.places):
        relation, sure = Relation.ALTERNATION, False  # one can have two nationalities
    else:
        return
    link = new.link.copy()
    if source.is_verb:
        result = source.swapping(old.link, link)
    else:
        result = relinked(source, old.link, target, link)
    # A genitive is definite, so trading it for "a" or for no article changes more than the wording.
    articles = {child.form for noun in (source, target) for child in noun.all("det")}
    sure = sure and ("poss" not in (old.link.dep, link.dep) or articles == {"the"})
    bindings = {"X": english.phrase(old.link), "Y": english.phrase(link)}
    yield Edit(
        Phenomenon.DEMONYMY,
        "demonym",
        source,
        result,
        relation,
        Scope.WORD,
        sure,
        True,
        bindings=bindings,
    )


def _is_plain(origin: _Origin) -> bool:
    """Not "Indian", which has two senses, nor "a London banker" or "a Japan analyst"."""
    if len(origin.places) > 1 or origin.places[0].level not in ("country", "continent"):
        return False
    if origin.way == "compound":
        return origin.link.word.isupper()
    return origin.way != "adjective" or gazetteer.is_only_of_place(" ".join(origin.link.forms))


def _means_the_same(noun: Node, way: str) -> bool:
    """Whether the adjective says of this noun what the other way of naming the place says."""
    if noun.lemma in LISTS["of_a_subject"] or any(changes_kind(c, noun) for c in noun.left):
        return False
    if noun.lemma in LISTS["national"]:
        return way in ("of", "compound") and noun.lemma not in _ANYWHERE
    if noun.lemma in LISTS["settlements"]:
        return way in ("in", "compound") and noun.tag == "NN"
    is_native = noun.entity == "PERSON" or lexicon.is_person(noun.lemma)
    is_plain = all(child.is_name for child in noun.all("compound"))  # "a French wine merchant"
    is_agent = is_native or noun.lemma in LISTS["organisations"]
    return way in ("from", "compound", "adjective") and is_agent and (is_plain or noun.is_name)
