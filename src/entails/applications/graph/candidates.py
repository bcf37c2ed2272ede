"""Which pairs are worth judging: those where one sentence has the words of the other."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from entails.analysis.discourse import WORD
from entails.analysis.parsing.parser import Parser
from entails.analysis.patterns import base_forms
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

Scores = NDArray[np.float32]

_BROADER, _SIMILAR = 0.9, 0.7  # what a word is worth, against 1 for the same word
_CLOSENESS = 0.25  # near neighbours come first, since transitivity then reaches the far ones


def promise(sentences: Sequence[str], parser: Parser) -> Scores:
    """For each text (row) and hypothesis (column), how promising the pair is. No model is asked."""
    words = [WORD.findall(sentence.lower()) for sentence in sentences]
    content = [sorted(set(each) - WORDS["function"] or set(each)) or [""] for each in words]
    covered = _coverage(content, parser)
    # Between two negative sentences, it is the shorter that entails the longer.
    negative = np.flatnonzero([not WORDS["negatives"].isdisjoint(each) for each in words])
    both = np.ix_(negative, negative)
    covered[both] = covered[both].T
    scores: Scores = (covered + _CLOSENESS * covered.T).round(3)  # so that ties are ties anywhere
    np.fill_diagonal(scores, -np.inf)
    return scores


def _coverage(content: Sequence[Sequence[str]], parser: Parser) -> Scores:
    """The share of the column's words that the row has, or has the like of, by rarity."""
    vocabulary = sorted({word for words in content for word in words})
    number = {word: n for n, word in enumerate(vocabulary)}
    by_lemma = defaultdict(list)
    for word in vocabulary:
        for lemma in base_forms(word):
            by_lemma[lemma].append(number[word])
    same = [[n for lemma in base_forms(word) for n in by_lemma[lemma]] for word in vocabulary]
    broader = [
        [n for each in _broader(word) for n in by_lemma.get(each, ())] for word in vocabulary
    ]
    vectors = np.array([parser.vector(word) for word in vocabulary], dtype=np.float32)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)

    in_a_row = np.array([number[word] for words in content for word in words])
    starts = np.cumsum([0, *map(len, content[:-1])])
    weights = np.log(1 + len(content) / np.bincount(in_a_row))[in_a_row]
    totals = np.add.reduceat(weights, starts)
    covered = np.empty((len(content), len(content)), dtype=np.float32)
    for row, words in enumerate(content):
        own = [number[word] for word in words]
        worth = _SIMILAR * (vectors[own] @ vectors.T).max(axis=0).clip(0) ** 2
        worth[[n for each in own for n in broader[each]]] = _BROADER
        worth[[n for each in own for n in same[each]]] = 1
        covered[row] = np.add.reduceat(weights * worth[in_a_row], starts) / totals
    return covered


def _broader(word: str) -> set[str]:
    """Its synonyms and hypernyms."""
    senses = [
        s for lemma in base_forms(word) for p in "nva" for s in lexicon.common_senses(lemma, p)
    ]
    synsets = {each for sense in senses for each in (sense.synset, *sense.synset.ancestors)}
    return {sense.lemma.rpartition(" ")[2] for synset in synsets for sense in synset.senses}
