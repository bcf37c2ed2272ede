"""Names, and nouns that are "of" something, as several components read and rewrite them."""

from dataclasses import dataclass

from entails.analysis.nouns import determiner, is_person_name
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import DETERMINER_ROLES, Node, Tree
from entails.analysis.verbs import is_plural
from entails.components.pair import AlignedPair
from entails.knowledge import gazetteer
from entails.knowledge.gazetteer import Bearers
from entails.knowledge.world import LISTS

_NOT_PLACES = ("PERSON", "DATE", "WORK_OF_ART", "PRODUCT", "EVENT", "LAW")


@dataclass(frozen=True)
class Name:
    """A name in a tree: its head, with those dependents that are part of the name."""

    head: Node
    parts: tuple[Node, ...]

    @property
    def phrase(self) -> Node:
        return self.head.without(*(c for c in self.head.children if c not in self.parts))

    @property
    def text(self) -> str:
        return " ".join(node.word for node in self.phrase.nodes)

    @property
    def places(self) -> Bearers:
        return () if self.head.entity in _NOT_PLACES else gazetteer.bearers(self.text.lower())

    def replaced_by(self, other: "Name") -> Node:
        """The phrase under the other name, with that name's article and our other dependents."""
        articles = [child for child in self.head.all("det") if child.form == "the"]
        rest = self.head.without(*self.parts, *articles)
        takes_article = not rest.child(*DETERMINER_ROLES, "poss") and rest.dep != "compound"
        wanted = [c.copy() for c in other.head.all("det") if c.form == "the" and takes_article]
        return other.phrase.copy().adding(left=(*wanted, *rest.left), right=rest.right)


def name_of(head: Node) -> Name:
    parts = [c for c in head.left if c.dep in ("compound", "amod", "nmod") and c.word[0].isupper()]
    if tail := head.preposition("of"):
        longer = Name(head, (*parts, tail))
        if longer.places:  # "the United States of America"
            return longer
    return Name(head, tuple(parts))


def names(tree: Tree) -> list[Name]:
    """The whole names of a sentence: "New York City", and not the "York" in it."""
    return [
        name_of(node)
        for node in tree.nodes
        if node.is_name and not (node.dep == "compound" and (tree.parent(node) or node).is_name)
    ]


def lacks_name(pair: AlignedPair) -> bool:
    """Whether the hypothesis has a word of a name that the sentence does not have."""
    return any(node.is_name and node.form in pair.lacking for node in pair.target.nodes)


def speaks_of_names(pair: AlignedPair) -> bool:
    """ "Burma is now called Myanmar" does not survive a change of one name for the other."""
    nodes = (*pair.source.nodes, *pair.target.nodes)
    return any(node.lemma in LISTS["naming"] for node in nodes)


def is_individual(tree: MarkedTree, noun: Node) -> bool:
    """Whether a phrase stands for one particular thing."""
    is_definite = determiner(tree, noun).name == "definite"
    is_several = is_plural(noun) and not (noun.is_name and not noun.child("det"))  # "Leeds" is one
    return is_definite and not (is_several or noun.child("conj", "advmod", "neg"))


@dataclass(frozen=True)
class Relatum:
    """The "Acme" of "Acme's head", "the head of Acme" and "the Acme head"."""

    link: Node  # the dependent of the noun that holds it
    phrase: Node

    def holding(self, phrase: Node) -> Node:
        """A copy of the link with another phrase in it."""
        if self.link.is_preposition:
            return self.link.swapping(self.phrase, phrase.as_role("pobj")).copy()
        return phrase.as_role(self.link.dep).adding(right=self.link.all("case")).copy()


def relatum(noun: Node, *prepositions: str) -> Relatum | None:
    """What a noun is of, by a genitive or by one of these prepositions."""
    link = noun.preposition(*prepositions)
    if link and (inner := link.child("pobj")):
        return Relatum(link, inner)
    owner = noun.child("poss")
    if owner and owner.child("case") and not is_person_name(noun):
        return Relatum(owner, owner.without(owner.child("case")))
    return None


def relinked(noun: Node, old: Node, model: Node, new: Node) -> Node:
    """`noun` with the dependent `new` for `old`, on the side where `model` would have it."""
    bare = noun.without(old)
    articles = bare.all(*DETERMINER_ROLES)
    if new.dep == "poss":
        return bare.without(*bare.all("det")).adding(left=[new])
    if old.dep == "poss":
        articles = [article.copy() for article in model.all("det")]
    rest = bare.without(*articles)
    if new.is_preposition:
        return rest.but(left=(*articles, *rest.left), right=(new, *rest.right))
    before = {child.form for child in model.left[: _place_of(new, model)]}
    earlier = [child for child in rest.left if child.form in before]
    return rest.but(left=(*articles, *earlier, new, *rest.without(*earlier).left))


def _place_of(dependent: Node, model: Node) -> int:
    return next((n for n, child in enumerate(model.left) if child.form == dependent.form), 0)
