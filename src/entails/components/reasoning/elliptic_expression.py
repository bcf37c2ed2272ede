from collections.abc import Iterator

from entails.analysis import english
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import changes_kind
from entails.analysis.tree import DETERMINER_ROLES, Node, Tree, word
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import OBJECTS
from entails.logic import Relation
from entails.proof import Phenomenon

_PHENOMENON = Phenomenon.ELLIPTIC_EXPRESSION
_QUANTIFIERS = ("some", "several", "many", "any", "none")


class EllipticExpression(Component):
    """Restore a noun: "a red car and a blue one" ⊏ "a red car and a blue car"."""

    phenomena = (_PHENOMENON,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for node in pair.source.nodes:
            if node.form == "too" and (edit := _without_echo(pair, node)):
                yield edit
            if node.offset < 0 or not _lacks_noun(node):
                continue
            found = _antecedent(pair.origin, node.offset)
            if not found or all(each.lemma != found[0].lemma for each in pair.target.nodes):
                continue
            noun, sentence, is_parallel = found
            if node.tag == "CD" and node.form != "one" and not _is_counted(noun):
                continue  # "Ann turned a corner, and Bo turned forty"
            if any(changes_kind(child, noun) for child in noun.left):
                continue
            modifiers = [child for child in noun.children if _describes(child)]
            sure = is_parallel and _is_safe(node, noun)
            # Which modifiers carry over is open, so the bare noun is the most that is certain.
            bare = Relation.FORWARD if modifiers else Relation.EQUIVALENCE
            readings: list[tuple[list[Node], Relation, bool]] = [([], bare, sure)]
            if modifiers and not node.child("amod", "compound"):
                readings.append((modifiers, Relation.EQUIVALENCE, False))
            for kept, relation, is_sure in readings:
                result = _restored(node, noun, kept)
                yield Edit(
                    _PHENOMENON,
                    "restore-noun",
                    node,
                    result,
                    relation,
                    Scope.SENTENCE if relation is Relation.EQUIVALENCE else Scope.WORD,
                    is_sure,
                    is_choice=True,
                    scope_in_result=True,
                    bindings={"X": node.word, "Y": noun.lemma},
                    premises=() if sentence is pair.origin else (sentence,),
                )


def _without_echo(pair: AlignedPair, too: Node) -> Edit | None:
    """The "too" of "Bo owns one too" only points to the clause that supplies the noun."""
    verb = pair.source.root
    if verb.right[-1:] != (too,) or too.children or not pair.origin.root:
        return None
    if not any(map(_lacks_noun, pair.origin.root.right)) or "too" in pair.target.root.forms:
        return None
    rest = verb.without(too)
    return Edit(_PHENOMENON, "drop-echo", verb, rest, Relation.FORWARD, Scope.SENTENCE)


def _is_pro_form(node: Node) -> bool:
    return node.form in ("one", "ones") and bool(node.child("det", "amod"))


def _lacks_noun(node: Node) -> bool:
    if node.tag != "CD" and node.form not in ("one", "ones", *_QUANTIFIERS):
        return False
    if node.preposition("of") or node.dep in (*DETERMINER_ROLES, "amod", "compound", "nmod"):
        return False
    is_count = node.word.isalpha() or (node.word.isdigit() and len(node.word) < 4)
    return _is_pro_form(node) or (node.dep == "dobj" and is_count and not node.left)


def _describes(child: Node) -> bool:
    return child.dep in ("amod", "compound", "prep", "relcl", "acl", "nmod")


def _antecedent(sentence: Sentence, offset: int) -> tuple[Node, Sentence, bool] | None:
    """The noun in the same role under the same word, or else the nearest in that role."""
    if not sentence.root:
        return None
    tree = Tree(sentence.root)
    site = next((node for node in tree.nodes if node.offset == offset), None)
    head = tree.parent(site) if site else None
    if not site or not head:
        return None
    if site.dep == "conj" and head.tag in ("NN", "NNS"):
        return head, sentence, len(head.nodes) == len(head.without(*head.all("prep")).nodes)
    earlier = [(tree, node, sentence) for node in tree.nodes[: tree.nodes.index(site)]]
    previous = sentence.previous
    if previous and previous.block is sentence.block and previous.root:
        before = Tree(previous.root)
        earlier = [*((before, node, previous) for node in before.nodes), *earlier]
    nouns = [each for each in earlier if each[1].tag in ("NN", "NNS") and each[1].is_content]
    nouns = [each for each in nouns if each[1].dep != "compound" and not each[1].fused]
    in_role = [each for each in nouns if each[1].dep == site.dep] or nouns[-1:]
    parallel = [
        (noun, source)
        for where, noun, source in in_role
        if noun.dep == site.dep and (up := where.parent(noun)) and up.lemma == head.lemma
    ]
    if parallel:
        noun, source = parallel[-1]
        is_last = noun is nouns[-1][1] or nouns[-1][1].dep == "nsubj"
        return noun, source, len(parallel) == 1 and is_last and not noun.child("conj")
    return (in_role[-1][1], in_role[-1][2], False) if in_role else None


def _is_safe(site: Node, noun: Node) -> bool:
    if noun.lemma in OBJECTS:
        return False
    if _is_pro_form(site):
        is_idiom = any(child.form in ("little", "loved", "young", "dear") for child in site.left)
        return bool(site.child("amod") and noun.child("amod")) and not is_idiom
    return (
        not noun.child("poss")
        and noun.forms[0] != "the"
        and (site.form in ("one", *_QUANTIFIERS) or bool(noun.child("nummod")))
    )


def _is_counted(noun: Node) -> bool:
    """In "Ann paid two million dollars, and Bo paid three", more than the noun is left out."""
    count = noun.child("nummod")
    return len(count.forms) == 1 if count else noun.tag == "NNS"


def _restored(site: Node, noun: Node, modifiers: list[Node]) -> Node:
    is_singular = site.form in ("one", "1") or (site.form in _QUANTIFIERS and noun.tag == "NN")
    tag = "NN" if is_singular else "NNS"
    if _is_pro_form(site):
        left = site.left
    elif site.form == "one" and not noun.child("nummod"):
        left = (word("a", "DT", "det"),)
    elif site.form in _QUANTIFIERS:
        left = (word("no" if site.form == "none" else site.form, "DT", "det"),)
    else:
        left = (word(site.word, "CD", "nummod"),)
    return site.but(
        word=english.inflect(noun.lemma, tag),
        lemma=noun.lemma,
        tag=tag,
        entity="",
        offset=-1,
        left=(*left, *(each.copy() for each in modifiers if each in noun.left)),
        right=(*(each.copy() for each in modifiers if each in noun.right), *site.right),
    )
