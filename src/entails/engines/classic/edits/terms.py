"""Words with the attributes that a cost scheme can ask for, in the order of the algorithm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from entails.analysis.reference.coreference import antecedent
from entails.analysis.tree import Node, Tree
from entails.engines.classic.analysis import AnalysedSentence, Passage, Word
from entails.engines.classic.edits.distance import Ints
from entails.errors import InputError
from entails.formats.layout.limits import Limit
from entails.knowledge.wordlists import WORDS

Algorithm = Literal["token", "tree"]

_WINDOW = 250  # words
_PIECE = 100  # words of a sentence that has no tree
_STEM = 5  # letters
_HYPOTHESIS = Limit(1000, "words", "EDITS compares every two words. Judge it in parts.")
_PREDICATES = ("attr", "acomp")


@dataclass(frozen=True, eq=False)
class Term:
    text: str
    sentence: AnalysedSentence
    position: tuple[int, int]  # of the sentence in the passage, and of the word in the sentence
    word: str
    lemma: str
    stem: str
    content: bool
    name: bool
    number: bool
    negation: bool = False
    negated: bool = False
    pos: str = ""
    tag: str = ""
    role: str = ""
    entity: str = ""
    node: Node | None = None

    @cached_property
    def referent(self) -> str:
        """The lemma of the head of whatever a noun or a pronoun refers to."""
        node, source = self.node, self.sentence.source
        if not (node and source and (node.is_noun or node.is_pronoun)):
            return ""
        if found := antecedent(source, node):
            return found.mention.words[-1]
        return "" if node.is_pronoun else self.lemma


@dataclass(frozen=True, eq=False)
class Forest:
    terms: Sequence[Term]  # in postorder
    sizes: Sequence[int]  # of the subtree under each

    @cached_property
    def leftmost(self) -> Ints:
        return np.arange(1, len(self.sizes) + 1) - np.array(self.sizes, dtype=np.int64)


def forests(
    text: Passage, hypothesis: Passage, algorithm: Algorithm
) -> Iterator[tuple[Forest, Forest]]:
    """The hypothesis with the text or, if that is long, with each of its overlapping windows."""
    for name, passage in (("text", text), ("hypothesis", hypothesis)):
        if not passage.words:
            raise InputError(f"The {name} is empty of words.")
    _HYPOTHESIS.check(len(hypothesis.words), "The hypothesis")
    target = _joined(list(_pieces(hypothesis, algorithm)))
    width = max(_WINDOW, 2 * len(target.terms))
    window: list[Forest] = []
    size = 0
    for piece in _pieces(text, algorithm):
        if size >= width:
            yield _joined(window), target
            while len(window) > 1 and size - len(window[0].terms) >= width // 2:
                size -= len(window.pop(0).terms)
        window.append(piece)
        size += len(piece.terms)
    yield _joined(window), target


def _joined(pieces: Sequence[Forest]) -> Forest:
    terms = [term for piece in pieces for term in piece.terms]
    return Forest(terms, [size for piece in pieces for size in piece.sizes])


def _pieces(passage: Passage, algorithm: Algorithm) -> Iterator[Forest]:
    for number, sentence in enumerate(passage.sentences):
        terms = [_term(word, sentence, (number, at)) for at, word in enumerate(sentence.words)]
        if sentence.tree and algorithm == "tree":
            by_node = {term.node: term for term in terms}
            nodes = list(_postorder(sentence.tree.root))
            yield Forest([by_node[node] for node in nodes], [len(node.nodes) for node in nodes])
            continue
        for start in range(0, len(terms), _PIECE):
            part = terms[start : start + _PIECE]
            yield Forest(part, [1] * len(part))


def _postorder(node: Node) -> Iterator[Node]:
    for child in node.children:
        yield from _postorder(child)
    yield node


def _term(word: Word, sentence: AnalysedSentence, position: tuple[int, int]) -> Term:
    text, node, tree = word.text, word.node, sentence.tree
    plain = text, sentence, position, text.lower(), word.lemma, word.lemma[:_STEM], word.is_content
    has_digit = any(map(str.isdigit, text))
    if not (node and tree):
        is_negation = sentence.source is not None and text.lower() in WORDS["negatives"]
        return Term(*plain, text[:1].isupper() and word.is_content, has_digit, is_negation)
    return Term(
        *plain,
        name=node.is_name,
        number=has_digit or node.tag == "CD",
        negation=node.form in WORDS["negatives"],
        negated=_is_negated(node, tree),
        pos=node.pos,
        tag=node.tag,
        role=node.dep,
        entity=node.entity,
        node=node,
    )


def _is_negated(node: Node, tree: Tree) -> bool:
    """The head of "not", "never", "no" or "nobody", and what a negated "be" says."""
    parent = tree.parent(node)
    if parent and (parent.form == "without" or (node.dep in _PREDICATES and _has_no(parent))):
        return True
    return _has_no(node) or (node.is_verb and any(map(_has_no, node.all("nsubj", "nsubjpass"))))


def _has_no(node: Node) -> bool:
    return any(c.form in WORDS["negatives"] and c.form != "without" for c in node.children)
