"""Cheap measures of how much of the hypothesis is in the text. They need no alignment."""

import heapq
import math
from collections.abc import Sequence

from entails.engines.classic.analysis import AnalysedSentence, Passage, Word
from entails.engines.classic.word_alignment.words import (
    content,
    is_negative,
    key,
    rare_share,
    rarity,
    share,
    sort_of,
)

MANY = 5  # counts stop here, so that one odd pair cannot outweigh every other feature


def shallow_features(text: Passage, hypothesis: Passage) -> dict[str, float]:
    """A dozen features, always the same ones, that need no trained state."""
    said, claimed = keys(text.words), keys(hypothesis.words)
    known, wanted = set(said), content(hypothesis.words) or hypothesis.words
    missing = [sort_of(word) for word in wanted if key(word) not in known]
    closest = [word for each in closest_sentences(text, hypothesis) for word in each.words]
    is_denied = any(map(is_negative, closest)) != any(map(is_negative, hypothesis.words))
    return {
        "word overlap": share(len(wanted) - len(missing), len(wanted)),
        "rare word overlap": rare_share(wanted, known),
        "overlap with one sentence": rare_share(wanted, set(keys(closest))),
        "reverse overlap": rare_share(closest, set(claimed)),
        "bigram overlap": ngram_overlap(said, claimed, 2),
        "trigram overlap": ngram_overlap(said, claimed, 3),
        "common subsequence": share(common_subsequence(said, claimed), len(claimed)),
        "missing words": float(min(len(missing), MANY)),
        "missing names": float(min(missing.count("name"), MANY)),
        "missing numbers": float(min(missing.count("number"), MANY)),
        "negation on one side": float(is_denied),
        "hypothesis length": math.log1p(min(len(wanted), MANY**2)),
    }


def keys(words: Sequence[Word]) -> list[str]:
    return [key(word) for word in words]


def closest_sentences(text: Passage, hypothesis: Passage) -> list[AnalysedSentence]:
    """As many as the hypothesis has: those with most of its rare words, in the text's order."""
    weights = {key(word): rarity(word) + 0.01 for word in hypothesis.words}

    def shared(sentence: AnalysedSentence) -> float:
        return math.fsum(weights.get(each, 0.0) for each in set(keys(sentence.words)))

    closest = heapq.nlargest(len(hypothesis.sentences), text.sentences, key=shared)
    return sorted(closest, key=lambda sentence: sentence.span.start)


def ngrams(words: Sequence[str], length: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(length)), strict=False))


def ngram_overlap(said: Sequence[str], claimed: Sequence[str], length: int) -> float:
    length = min(length, len(claimed))
    known, wanted = set(ngrams(said, length)), ngrams(claimed, length)
    return share(sum(each in known for each in wanted), len(wanted))


def common_subsequence(said: Sequence[str], claimed: Sequence[str]) -> int:
    """The length of the longest. A row of the usual table is kept as the bits of one integer."""
    places: dict[str, int] = {}
    for at, word in enumerate(claimed):
        places[word] = places.get(word, 0) | 1 << at
    row = full = (1 << len(claimed)) - 1
    for word in said:
        matched = row & places.get(word, 0)
        row = ((row + matched) | (row - matched)) & full
    return len(claimed) - row.bit_count()
