"""Noun phrases: their determiner, their conjuncts, their case."""

from entails.analysis.english import inflect
from entails.analysis.figures.numbers import BOUNDS, split_bound
from entails.analysis.tree import DETERMINER_ROLES, SUBJECTS, Node, Tree, word
from entails.analysis.verbs import is_episodic, is_plural
from entails.knowledge.wordlists import DETERMINERS, WORDS, Determiner

_BY_WORDS = {
    words: entry
    for entry in DETERMINERS.values()
    for words in entry.words
    if entry.name not in BOUNDS.values()
}
_INDEFINITE = ("some", "another", "several", "many", "most", "numeral", "at_least", "about")
_OBJECT_CASE = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them", "who": "whom"}
_SUBJECT_CASE = {accusative: nominative for nominative, accusative in _OBJECT_CASE.items()}


def is_nominal(node: Node) -> bool:
    return node.is_noun or node.tag in ("PRP", "CD", "DT", "WP", "WDT")


def determiner_words(noun: Node) -> tuple[str, ...]:
    return tuple(child.form for child in noun.all(*DETERMINER_ROLES))


def determiner(tree: Tree, noun: Node) -> Determiner:
    """How a noun phrase quantifies. Names, pronouns and possessed nouns are definite."""
    first = noun.child(*DETERMINER_ROLES)
    if first and first.dep == "nummod" and noun.child("poss"):
        return DETERMINERS["definite"]
    if first and first.form in _BY_WORDS:
        return _BY_WORDS[first.form]
    if first or noun.tag == "CD":
        number = first or noun
        if bound := split_bound(number.form)[0]:
            return DETERMINERS[BOUNDS[bound]]
        is_count = (number.tag == "CD" or number.form.endswith(" of")) and not number.children
        return DETERMINERS["numeral" if is_count or number is noun else "other"]
    if noun.tag == "DT" or noun.form == "none":
        return _BY_WORDS.get("no" if noun.form == "none" else noun.form, DETERMINERS["other"])
    if not noun.is_noun or noun.is_name or noun.child("poss"):
        return DETERMINERS["definite"]
    parent = tree.parent(noun)
    if noun.dep == "conj" and parent and parent.is_noun and not parent.is_name:
        return determiner(tree, parent)
    is_generic = noun.dep in SUBJECTS and not is_episodic(tree, noun)
    return DETERMINERS["generic" if is_generic else "some"]


def may_outscope_negation(tree: Tree, verb: Node) -> bool:
    """Who "did not check some invoices", or two of them, may well have checked others."""
    for node in (node for child in verb.right for node in child.nodes):
        if node.form == "twice":
            return True
        is_measure = node.dep == "npadvmod" and node.lemma != "time"  # "47 years old"
        words = determiner_words(node) if node.is_noun and not is_measure else ()
        is_counted = words not in ((), ("a",), ("any",), ("any of",), ("any of", "the"))
        if is_counted and determiner(tree, node).name in _INDEFINITE:
            return True
    return False


def with_determiner(noun: Node, model: Node) -> Node:
    """The noun with the determiner and the number of another."""
    bare = noun.without(*noun.all(*DETERMINER_ROLES))
    number = "NNS" if model.tag == "NNPS" else model.tag
    if noun.is_noun and not noun.is_name and number in ("NN", "NNS") and noun.tag != number:
        bare = bare.but(word=inflect(noun.lemma, number), tag=number)
    determiners = [child.copy() for child in model.all(*DETERMINER_ROLES)]
    owners = bare.all("poss")
    left = (
        *(child for child in determiners if child.dep != "nummod"),
        *owners,
        *(child for child in determiners if child.dep == "nummod"),
        *bare.without(*owners).left,
    )
    return bare.but(left=left, fused=model.fused if model.lemma == noun.lemma else "")


def with_article(noun: Node, article: str) -> Node:
    """The noun with an article, unless it has a determiner already."""
    if noun.child(*DETERMINER_ROLES, "poss") or (article == "a" and is_plural(noun)):
        return noun
    return noun.adding(left=[word(article, "DT", "det")])


def in_role(phrase: Node, dep: str) -> Node:
    """A noun phrase moved to another role, with its pronoun in the right case."""
    moved = phrase.as_role(dep)
    if phrase.tag != "PRP":
        return moved
    case = (_SUBJECT_CASE if dep in SUBJECTS else _OBJECT_CASE).get(phrase.form, phrase.form)
    return moved.but(word="I" if case == "i" else case, lemma=case)


def pronoun_base(pronoun: Node) -> str:
    return _SUBJECT_CASE.get(pronoun.form, pronoun.form)


def conjuncts(first: Node) -> list[Node]:
    """The coordinated phrases that hang from the first one, as they stand in the tree."""
    return [first, *(node for child in first.all("conj") for node in conjuncts(child))]


def coordinator(first: Node) -> str:
    """ "and", "or", "nor"; "" for a bare list, and "mixed" where they differ."""
    words = {child.lemma for node in conjuncts(first) for child in node.all("cc")}
    if "but" in words and is_nominal(first):
        return "mixed"  # "nobody but the caretaker"
    words = {"and" if lemma in ("but", "&") else lemma for lemma in words}
    return words.pop() if len(words) == 1 else "mixed" if words else ""


def is_ranked(noun: Node) -> bool:
    """Whether a superlative, an ordinal or "only" picks the referent out of its class."""
    return any(
        node.tag in ("JJS", "RBS") or node.lemma in WORDS["ranking"] or node.entity == "ORDINAL"
        for child in noun.left
        if child.dep in ("amod", "advmod", "compound", "nmod")
        for node in child.nodes
    )


def is_person_name(node: Node) -> bool:
    return node.is_name and node.entity == "PERSON"


def name_parts(name: Node) -> list[Node]:
    """The words of a name that stand before its head, leaving out a title or a description."""
    parts: list[Node] = []
    for child in reversed(name.left):
        is_title = child.lemma in WORDS["titles"] and name.entity == "PERSON"
        if is_title or child.dep in ("det", "poss") or not child.word[0].isupper():
            break
        if name.entity == "PERSON" and child.entity != "PERSON":
            break
        parts.insert(0, child)
    return parts
