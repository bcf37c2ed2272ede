"""The phrases of a sentence that may answer a question. No model is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from entails.analysis.discourse import Sentence
from entails.analysis.tree import Node, Tree
from entails.applications.extract.phrases import Phrase, heads, path
from entails.applications.validate.answer_types import YES_OR_NO, Expected
from entails.documents.terms import Term, keys


@dataclass(frozen=True)
class Proposal:
    words: str
    fits: bool = False  # it is known to have the expected type
    nearness: float = 0.0  # to the question's words in the tree, from 0 to 1


def proposals(sentence: Sentence, terms: Sequence[Term], expected: Expected) -> Iterator[Proposal]:
    if expected.type == YES_OR_NO:
        yield from (Proposal(reply, fits=True) for reply in ("yes", "no"))
        return
    if not sentence.root:
        return
    tree, asked = Tree(sentence.root), {term.key for term in terms}
    anchors = [[node for node in tree.nodes if _is_term(node, term)] for term in terms]
    for phrase, head in _phrases(sentence, tree, expected):
        fits = expected.is_met_by(head)
        repeats = len(asked.intersection(keys(phrase.words))) > 1
        is_new = not repeats and not asked.issuperset(keys(phrase.words if fits else head.word))
        # The parser often takes a name for another kind of name, but not for a date.
        may_fit = not expected.type or (head.is_name and expected.type not in ("time", "number"))
        if is_new and (fits or may_fit):
            steps = (min(len(path(tree, head, node)) for node in each) for each in anchors if each)
            yield Proposal(phrase.words, fits, sum(each**-0.5 for each in steps) / len(terms))


def _is_term(node: Node, term: Term) -> bool:
    return any(key == term.key or key in term.relatives for key in keys(node.word))


def _phrases(sentence: Sentence, tree: Tree, expected: Expected) -> Iterator[tuple[Phrase, Node]]:
    """Named entities and figures, then the noun phrases, and words such as "blue" for a colour."""
    placed = [node for node in tree.nodes if node.offset >= 0]
    nominal = [node for node in heads(tree) if not node.is_pronoun]
    for entity, group in groupby(placed, lambda node: node.entity):
        run = [node for node in group if node.tag != "POS"]
        if entity and run:
            head = min(reversed(run), key=lambda node: len(list(tree.ancestors(node))))
            yield Phrase.of(sentence, head, run), head
        for node in () if entity else run:
            if node in nominal:
                yield Phrase.of(sentence, node), node
            elif expected.is_met_by(node):
                yield Phrase.of(sentence, node, [node]), node
