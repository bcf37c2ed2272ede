"""How alike two texts are in their words: the cheap signals of `grade` and `compare`."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from entails.analysis.parsing.parser import Parser
from entails.engines.classic.analysis import Analyser, Passage, Word
from entails.engines.classic.word_alignment.words import content, key, rarity
from entails.knowledge import lexicon

if TYPE_CHECKING:
    from numpy.typing import NDArray

_NEAREST = 5  # words, by their vectors, that WordNet is asked about
_SYNONYM, _KIND_OF, _BY_VECTOR = 0.95, 0.85, 0.8


class Wording:
    """The content words of a text, each once, with their vectors."""

    def __init__(self, passage: Passage, parser: Parser) -> None:
        self.passage = passage
        self.words = {key(word): word for word in content(passage.words) or passage.words}
        self.vectors = {name: _unit(parser.vector(w.lemma)) for name, w in self.words.items()}
        self._listed = list(self.words.values())
        self._matrix = np.array(list(self.vectors.values()))

    def matches(self, other: "Wording") -> dict[str, float]:
        """For each word, how close the other text comes to it, from 0 to 1."""
        return {
            name: 1.0 if name in other.words else other._closeness(word, self.vectors[name])
            for name, word in self.words.items()
        }

    def coverage(self, matches: dict[str, float]) -> float:
        """The mean of some `matches`, where a rare word counts for more. 1 if there are none."""
        weights = [self.weight(name) for name in matches]
        return float(np.average(list(matches.values()), weights=weights)) if matches else 1.0

    def weight(self, name: str) -> float:
        return rarity(self.words[name]) + 0.05

    def cosine(self, other: "Wording") -> float:
        if not (self.words and other.words):
            return 0.0
        is_same = self.words.keys() == other.words.keys()  # they may have no vectors
        return 1.0 if is_same else float(self._centre() @ other._centre())

    def _centre(self) -> "NDArray[np.float32]":
        return _unit(np.array([self.weight(name) for name in self.words]) @ self._matrix)

    def _closeness(self, word: Word, vector: "NDArray[np.float32]") -> float:
        if not self.words or word.text[0].isdigit():  # one figure is no stand-in for another
            return 0.0
        cosines = self._matrix @ vector
        nearest = np.argsort(-cosines, kind="stable")[:_NEAREST]
        return max(_likeness(word, self._listed[at], float(cosines[at])) for at in nearest)


def wordings(texts: Iterable[str], parser: Parser) -> dict[str, Wording]:
    analyser = Analyser()
    analyser.parser = parser  # the engine's own, which has these trees in its cache
    analysed = analyser.analyse((text, text) for text in dict.fromkeys(texts))
    return {passage.text: Wording(passage, parser) for passage, _ in analysed}


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values) if values else 0.0


def _likeness(word: Word, other: Word, cosine: float) -> float:
    pos, other_pos = (each.node.pos if each.node else "" for each in (word, other))
    if pos and pos == other_pos:
        if lexicon.opposition(word.lemma, other.lemma, pos):
            return 0.0
        link = lexicon.containment(word.lemma, other.lemma, pos)
        if link := link or lexicon.containment(other.lemma, word.lemma, pos):
            return _SYNONYM if link.is_synonym else _KIND_OF
    elif pos and other_pos and lexicon.are_related(word.lemma, pos, other.lemma, other_pos):
        return _KIND_OF
    return _BY_VECTOR * min(max(cosine, 0.0), 1.0)


def _unit(vector: "NDArray[np.float32]") -> "NDArray[np.float32]":
    return vector / (float(np.linalg.norm(vector)) or 1.0)
