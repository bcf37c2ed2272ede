from collections.abc import Iterator

from entails.analysis.nouns import determiner_words, is_ranked, with_article
from entails.analysis.polarity import MarkedTree, changes_kind
from entails.analysis.tree import DETERMINER_ROLES, Node
from entails.analysis.verbs import VerbForm, copula, is_episodic, is_plural
from entails.components.base import Rewriting, extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import name_of
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.knowledge.world import LISTS
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.TRANSPARENT_HEAD
_CLASSIFIERS = LISTS["settlements"] | {"country", "kingdom", "republic", "month"}
_MEASURES = LISTS["collections"] | LISTS["portions"] | LISTS["containers"]
_HEADS = _CLASSIFIERS | _MEASURES | LISTS["likenesses"]


class TransparentHead(Rewriting):
    """Look through a noun that only counts or classifies: a group of students ⊏ students."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        ours, theirs = (
            {node.lemma for node in tree.nodes if _inner(node)}
            for tree in (pair.source, pair.target)
        )
        if ours == theirs:
            return
        yield from super().edits(pair)
        for head in pair.source.nodes if pair.target.root.lemma == "be" else ():
            name = _inner(head)
            if name and _classifies(head, name) and head in pair.alignment.forward:
                kind = with_article(head.without(*head.right, *head.all("det")), "a")
                clause = copula(name_of(name).phrase, kind, VerbForm("present"))
                sure = _is_of_kind(name, head)
                yield extraction(pair, _PHENOMENON, "classifier-to-copula", clause, sure)

    def rewrites(self, tree: MarkedTree, node: Node) -> Iterator[Edit]:
        inner = _inner(node)
        if not inner or is_ranked(node) or any(changes_kind(child, node) for child in node.left):
            return
        result = inner.adding(right=node.right[1:])
        if _classifies(node, inner):
            is_bare = all(child.dep == "det" for child in node.left)
            relation = Relation.EQUIVALENCE if is_bare else Relation.FORWARD
            sure = _is_of_kind(inner, node)
            yield Edit(_PHENOMENON, "drop-classifier", node, result, relation, Scope.SENTENCE, sure)
        elif node.lemma in LISTS["likenesses"]:
            yield Edit(
                _PHENOMENON, "drop-likeness", node, result, Relation.INDEPENDENCE, Scope.PHRASE
            )
        elif node.lemma in _MEASURES and _measures(node, inner):
            if determiner_words(node) == ("the",):
                result = with_article(result, "the")
            sure = _passes_on(tree, node, inner)
            yield Edit(
                _PHENOMENON, "drop-measure", node, result, Relation.FORWARD, Scope.PHRASE, sure
            )
            if len(node.left) == 1:
                same = Relation.EQUIVALENCE  # students who do one thing are likely a group
                yield Edit(_PHENOMENON, "same-as-measure", node, result, same, Scope.PHRASE, False)


def _inner(head: Node) -> Node | None:
    if head.lemma not in _HEADS or not head.right or head.right[0].lemma != "of":
        return None
    return head.right[0].child("pobj")


def _classifies(head: Node, name: Node) -> bool:
    """ "The city of Lyon", but not "the cities of France" or "the largest city of France"."""
    is_one = determiner_words(head) == ("the",) and not (is_plural(head) or is_ranked(head))
    if not (head.lemma in _CLASSIFIERS and is_one and name.is_name and not name.child("conj")):
        return False
    places = name_of(name).places
    is_country = bool(places) and all(place.level == "country" for place in places)
    return not is_country or head.lemma in ("country", "kingdom", "republic", "state", "island")


def _is_of_kind(name: Node, head: Node) -> bool:
    if head.is_name or head.child("compound") or any(changes_kind(c, head) for c in head.left):
        return False  # "the City of London" is not London, nor "the twin city of Lyon" Lyon
    if head.lemma == "month":
        return name.lemma in WORDS["months"]
    if not all(
        child.dep == "det" or child.word[0].isupper() or child.word.endswith("ern")
        for child in head.left
    ):
        return False
    if places := name_of(name).places:
        is_town = head.lemma in ("city", "town", "port") and places[0].level == "town"
        return is_town or head.lemma in places[0].kinds
    return head.lemma in ("city", "town", "village")


def _measures(head: Node, inner: Node) -> bool:
    """ "A piece of the cake" is not the cake, and "two groups of men" are not two men."""
    if determiner_words(head) not in (("a",), ("the",)) or is_plural(head) or head.child("conj"):
        return False
    if not inner.is_noun or inner.is_name or inner.child("det", "predet", "poss"):
        return False
    return is_plural(inner) or head.lemma not in LISTS["collections"]


def _passes_on(tree: MarkedTree, head: Node, inner: Node) -> bool:
    """Whether what the clause says of the whole is also true of what it is made of."""
    verb = tree.clause(head)
    if not is_episodic(tree, head) or head.child("relcl", "appos"):
        return False
    if inner.child(*DETERMINER_ROLES) and tree.polarity.of_phrase(head).strict.polarity != "up":
        return False
    if head.lemma in LISTS["containers"]:
        return head.dep == "dobj" and lexicon.kind(verb.lemma, "v") == "verb.consumption"
    is_collective = (
        bool(verb.child("advmod"))
        or verb.lemma in LISTS["of_the_whole"]
        or verb.lemma in WORDS["collective"]
    )
    is_counted = any(node.tag == "CD" and node not in head.nodes for node in verb.nodes)
    is_argument = head.dep != "pobj" or (tree.parent(head) or head).lemma != "of"
    return is_argument and not (is_collective or is_counted) and lexicon.is_concrete(inner.lemma)
