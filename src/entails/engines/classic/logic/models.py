"""How much a small model of the text must grow to make the hypothesis true as well.

A hypothesis that adds little is probably entailed. The deduction reads too little of free text to
measure that, so the reading here is flat: nouns and verbs are individuals, words are their
properties, and dependencies are relations. A negation is one more property.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from entails.analysis.discourse import Sentence
from entails.analysis.tree import Node, Tree
from entails.engines.classic.content_tree import ContentTree, word_relation
from entails.knowledge.wordlists import WORDS

_DESCRIBING = ("amod", "advmod", "appos", "nummod", "acomp")
_IMPLIED = ("same", "synonym", "broader", "derived")


@dataclass
class _Model:
    """To keep it small, all mentions of one noun or verb are one individual."""

    properties: dict[str, dict[str, Node]] = field(default_factory=lambda: defaultdict(dict))
    relations: set[tuple[str, str, str]] = field(default_factory=set)

    @property
    def size(self) -> int:
        return sum(map(len, self.properties.values())) + len(self.relations)

    def has(self, individual: str, word: Node) -> bool:
        known = self.properties[individual].values()
        return any(word_relation(each, word) in _IMPLIED for each in known)


def model_sizes(text: Iterable[Sentence], claim: Sentence) -> dict[str, float]:
    """Bos and Markert's features: the sizes for text and hypothesis, and how they differ."""
    given, wanted = _model(text), _model([claim])
    same = _identified(given, wanted)
    new_properties = sum(
        individual not in same or not given.has(same[individual], word)
        for individual, words in wanted.properties.items()
        for word in words.values()
    )
    new_relations = sum(
        (label, same.get(head), same.get(dependent)) not in given.relations
        for label, head, dependent in wanted.relations
    )
    individuals = len(wanted.properties)
    features: dict[str, float] = {}
    for name, of_text, of_claim, growth in (
        ("domain", len(given.properties), individuals, individuals - len(same)),
        ("model", given.size, wanted.size, new_properties + new_relations),
    ):
        features |= {
            f"{name} size": float(of_text + growth),
            f"{name} growth": float(growth),
            f"{name} growth, relative": growth / max(1, of_text + growth),
            # A sentence that has no tree is wholly new.
            f"{name} growth, of the hypothesis": growth / of_claim if of_claim else 1.0,
        }
    return features


def _identified(given: _Model, wanted: _Model) -> dict[str, str]:
    """The individual of the text that each one of the hypothesis can be, chosen greedily."""
    same = {}
    for individual, words in wanted.properties.items():
        fits = {
            other: sum(given.has(other, word) for word in words.values()) + (other == individual)
            for other in given.properties
            if given.has(other, words[individual])
        }
        if fits:
            same[individual] = max(fits, key=fits.__getitem__)
    return same


def _model(sentences: Iterable[Sentence]) -> _Model:
    model = _Model()
    for tree in (ContentTree(Tree(each.root)) for each in sentences if each.root):
        for word, head in tree.heads.items():
            individual = _bearer(tree, word).lemma
            negatives = (child for child in word.children if child.form in WORDS["negatives"])
            model.properties[individual] |= {each.lemma: each for each in (word, *negatives)}
            if head and (other := _bearer(tree, head).lemma) != individual:
                model.relations.add((tree.label(word), other, individual))
    return model


def _bearer(tree: ContentTree, word: Node) -> Node:
    """The word for the individual that a word is true of."""
    head = tree.heads[word]
    if head and tree.label(word) in (*_DESCRIBING, "attr"):
        return _bearer(tree, head)
    # A copula and what follows it describe its subject, unless a relative pronoun stands for that.
    subjects = (each for each in tree.dependents[word] if tree.label(each) == "nsubj")
    subject = next(subjects, None) if word.lemma == "be" else None
    return _bearer(tree, subject) if subject else word
