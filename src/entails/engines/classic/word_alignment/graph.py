"""A passage as one graph: its trees, joined where words refer to the same thing."""

import heapq
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from entails.analysis import alignment as trees
from entails.analysis.reference.coreference import antecedent
from entails.analysis.tree import Node
from entails.engines.classic.analysis import AnalysedSentence, Passage, Word
from entails.engines.classic.word_alignment.words import key, sort_of

FAR = 6.0  # words that are further apart, or not joined at all, are this far
_SHORT_EDGES = {"appos": 0.0, "conj": 0.5, "compound": 0.5, "pobj": 0.5}


class WordGraph:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.position = {word: at for at, word in enumerate(passage.words)}
        self.sentence = {word: each for each in passage.sentences for word in each.words}
        self.word = {
            (each, word.node): word for word, each in self.sentence.items() if word.node
        }  # a sentence that is said twice has one tree
        self._reaches: dict[Word, dict[Word, float]] = {}

    def role(self, word: Word) -> str:
        """The same in the active and the passive; "" in a sentence that was not parsed."""
        tree = self.sentence[word].tree
        return trees.role(tree, word.node) if tree and word.node else ""

    def governor(self, word: Word) -> Word | None:
        """The word above, looking through prepositions and coordination."""
        sentence = self.sentence[word]
        above = sentence.tree and word.node and trees.governor(sentence.tree, word.node)
        return self.word[sentence, above] if above else None

    def parent(self, word: Word) -> Word | None:
        sentence = self.sentence[word]
        above = sentence.tree and word.node and sentence.tree.parent(word.node)
        return self.word[sentence, above] if above else None

    def children(self, word: Word) -> list[Word]:
        below = word.node.children if word.node else ()
        return [self.word[self.sentence[word], child] for child in below]

    def lineage(self, word: Word) -> list[Word]:
        """The word, and those above it up to the root."""
        found = [word]
        while above := self.parent(found[-1]):
            found.append(above)
        return found

    def distance(self, one: Word, other: Word) -> float:
        if one not in self._reaches:
            self._reaches[one] = self._reach(one)
        return self._reaches[one].get(other, FAR)

    def _reach(self, start: Word) -> dict[Word, float]:
        found: dict[Word, float] = {}
        waiting = [(0.0, self.position[start])]
        while waiting:
            far, at = heapq.heappop(waiting)
            if (word := self.passage.words[at]) not in found:
                found[word] = far
                for other, length in self._neighbours[word]:
                    if far + length < FAR and other not in found:
                        heapq.heappush(waiting, (far + length, self.position[other]))
        return found

    @cached_property
    def _neighbours(self) -> dict[Word, list[tuple[Word, float]]]:
        found: dict[Word, list[tuple[Word, float]]] = {word: [] for word in self.position}
        for one, other, length in (*self._syntax(), *self._repetitions(), *self._references()):
            found[one].append((other, length))
            found[other].append((one, length))
        return found

    def _syntax(self) -> Iterator[tuple[Word, Word, float]]:
        for sentence in self.passage.sentences:
            if not sentence.tree:
                yield from ((one, other, 1.0) for one, other in pairwise(sentence.words))
            for word in sentence.words:
                if (above := self.parent(word)) and word.node and above.node:
                    yield word, above, _length(word.node, above.node)

    def _repetitions(self) -> Iterator[tuple[Word, Word, float]]:
        last: dict[str, Word] = {}
        for word in self.passage.words:
            if word.node and word.node.is_noun:
                if key(word) in last:
                    yield word, last[key(word)], 0.0 if sort_of(word) == "name" else 1.0
                last[key(word)] = word

    def _references(self) -> Iterator[tuple[Word, Word, float]]:
        # By offset, since the discourse may have had its sentence parsed again.
        words = {(each.source, node.offset): word for (each, node), word in self.word.items()}
        for sentence in self.passage.sentences:
            for node in _referring(sentence):
                meant = sentence.source and antecedent(sentence.source, node)
                word = words.get((sentence.source, node.offset))
                other = meant and words.get((meant.mention.sentence, meant.mention.node.offset))
                if word and other:
                    yield word, other, 0.0


def _length(node: Node, above: Node) -> float:
    """A preposition or a copula, with its two edges, makes one step."""
    if node.is_preposition or above.lemma == "be":
        return 0.5
    if node.dep == "compound" and node.is_name and above.is_name:
        return 0.0
    return _SHORT_EDGES.get(node.dep, 1.0)


def _referring(sentence: AnalysedSentence) -> list[Node]:
    """Pronouns, and descriptions such as "the senator" after the first sentence."""
    source = sentence.source
    if not (sentence.tree and source and source.root):
        return []
    return [
        node
        for node in source.root.nodes
        if node.is_pronoun or (source.index and node.forms == ("the", node.form))
    ]
