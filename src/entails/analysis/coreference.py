"""What a pronoun or a short name refers to. Each sieve abstains where there is a rival."""

from dataclasses import dataclass

from entails.analysis.discourse import Sentence
from entails.analysis.nouns import is_person_name, name_parts, pronoun_base
from entails.analysis.tree import SUBJECTS, Node, Tree
from entails.analysis.verbs import is_plural
from entails.knowledge import lexicon

_POSSESSIVES = {"his": "he", "her": "she", "its": "it", "their": "they"}
_NAME_RANGE = 30  # sentences
_MENTION_ROLES = (*SUBJECTS, "dobj", "pobj", "dative", "poss", "conj")


@dataclass(frozen=True)
class Antecedent:
    phrase: Node
    sentence: Sentence
    sieve: str
    sure: bool


def antecedent(sentence: Sentence, mention: Node) -> Antecedent | None:
    """The fuller description of a mention in the unedited tree of a sentence."""
    if mention.is_pronoun:
        return _of_pronoun(sentence, mention)
    if is_person_name(mention) or (mention.is_name and not mention.children):
        return _of_surname(sentence, mention)
    if mention.is_noun and (article := mention.child("det")) and article.form == "the":
        return _of_description(sentence, mention)
    return None


def _of_surname(sentence: Sentence, mention: Node) -> Antecedent | None:
    if name_parts(mention) or mention.dep == "compound":
        return None
    nearby = sentence.discourse.sentences[max(0, sentence.index - _NAME_RANGE) : sentence.index + 1]
    found = {
        (*(part.form for part in name_parts(node)), node.form): (node, other)
        for other in nearby
        if mention.lemma in other.words and other.root
        for node in other.root.nodes
        if node.form == mention.form and is_person_name(node) and name_parts(node)
    }
    if len(found) != 1:
        return None
    ((name, other),) = found.values()
    # "Mrs Clinton" need not be the Bill Clinton of the sentence before.
    sure = not any(
        child.lemma.rstrip(".") in ("mrs", "ms", "miss", "lady") for child in mention.left
    )
    return Antecedent(_core(name), other, "surname", sure)


def _of_pronoun(sentence: Sentence, pronoun: Node) -> Antecedent | None:
    base = _POSSESSIVES.get(pronoun.form, pronoun_base(pronoun))
    if base not in ("he", "she", "it", "they") or not sentence.root:
        return None
    tree = Tree(sentence.root)
    head = tree.parent(pronoun)
    if base == "it" and head and head.child("ccomp", "xcomp") and head.lemma in ("be", "seem"):
        return None  # "It is likely that ..."
    own_subject = (
        tree.clause(pronoun).subject if pronoun.dep in ("dobj", "pobj", "dative") else None
    )
    candidates = [
        (node, other)
        for other in (sentence, sentence.previous)
        if other and other.root
        for node in other.root.nodes
        if (other is not sentence or node.offset < pronoun.offset)
        and node is not own_subject
        and pronoun not in node.nodes
        and node.dep in _MENTION_ROLES
        and _agrees(base, node)
    ]
    subjects = [(node, other) for node, other in candidates if node.dep in SUBJECTS]
    if not (subjects or len(candidates) == 1):
        return None
    node, other = (subjects or candidates)[0]
    article = node.child("det", "predet")
    if article and article.form not in ("the", "a", "this", "these"):
        return None  # the pronoun is bound by a quantifier
    alone = len({candidate.lemma for candidate, _ in candidates}) == 1
    sure = alone and node.dep in SUBJECTS and (base in ("he", "she") or node.is_name)
    return Antecedent(_core(node), other, "pronoun", sure)


def _of_description(sentence: Sentence, mention: Node) -> Antecedent | None:
    """ "The company", after "Acme, a company in Leeds," or after "a small company"."""
    previous = sentence.previous
    if len(mention.nodes) > 2 or not previous or not previous.root:
        return None
    tree = Tree(previous.root)
    found = [node for node in tree.nodes if node.form == mention.form and node.dep != "compound"]
    if len(found) != 1:
        return None
    parent = tree.parent(found[0])
    named = parent and (parent if found[0].dep == "appos" else parent.subject)
    is_named = named and named.is_name and found[0].dep in ("appos", "attr")
    phrase = named if named and is_named else found[0]
    return Antecedent(_core(phrase), previous, "description", sure=False)


def _agrees(pronoun: str, node: Node) -> bool:
    if (
        not node.is_noun
        or node.entity in ("DATE", "TIME")
        or is_plural(node) != (pronoun == "they")
    ):
        return False
    if pronoun == "they":
        return True
    if node.is_name and not node.entity:
        return True
    is_person = is_person_name(node) or (not node.is_name and lexicon.is_person(node.lemma))
    return is_person == (pronoun != "it")


def _core(phrase: Node) -> Node:
    """The phrase without its asides; for a person, just the name."""
    if is_person_name(phrase) and not phrase.child("conj"):
        return phrase.but(left=tuple(name_parts(phrase)), right=()).copy()
    name = phrase.child("appos")
    if name and is_person_name(name):
        return _core(name)
    return phrase.without(*phrase.all("appos", "relcl", "case")).copy()
