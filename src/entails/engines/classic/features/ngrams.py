"""Scores from machine translation and summarization, with the text as the reference."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from entails.engines.classic.analysis import Passage
from entails.engines.classic.features.shallow import (
    closest_sentences,
    common_subsequence,
    keys,
    ngrams,
)
from entails.engines.classic.word_alignment.words import content, share
from entails.extras import need

_SKIP = 4  # the most words between the two of a skip bigram
_FURTHEST = 10


def ngram_features(text: Passage, hypothesis: Passage) -> dict[str, float]:
    sentence = keys([word for each in closest_sentences(text, hypothesis) for word in each.words])
    claimed = keys(hypothesis.words)
    bleu = _bleu().sentence_score(" ".join(claimed), [" ".join(keys(text.words))])
    said, wanted = keys(content(text.words)), keys(content(hypothesis.words))
    return {
        # A hypothesis is meant to be shorter than its text, so there is no brevity penalty.
        "BLEU": share(bleu.score / 100, bleu.bp),
        "ROUGE-1": rouge(ngrams(sentence, 1), ngrams(claimed, 1)),
        "ROUGE-2": rouge(ngrams(sentence, 2), ngrams(claimed, 2)),
        "ROUGE-L": share(2 * common_subsequence(sentence, claimed), len(sentence) + len(claimed)),
        "ROUGE-S": rouge(_skip_bigrams(sentence), _skip_bigrams(claimed)),
        "content subsequence": share(common_subsequence(said, wanted), len(wanted)),
        "word displacement": _displacement(said, wanted),
    }


def rouge(reference: Sequence[tuple[str, ...]], candidate: Sequence[tuple[str, ...]]) -> float:
    """The F-measure."""
    shared = (Counter(reference) & Counter(candidate)).total()
    return share(2 * shared, len(reference) + len(candidate))


def _skip_bigrams(words: Sequence[str]) -> list[tuple[str, ...]]:
    return [
        (one, other) for at, one in enumerate(words) for other in words[at + 1 : at + _SKIP + 2]
    ]


def _displacement(said: Sequence[str], wanted: Sequence[str]) -> float:
    """How far matched words that follow each other have moved apart in the text, from 0 to 1."""
    places: dict[str, list[int]] = {}
    for at, word in enumerate(said):
        places.setdefault(word, []).append(at)
    steps = list(pairwise(word for word in wanted if word in places))
    moved = {
        (one, other): min(abs(b - a - 1) for a in places[one] for b in places[other])
        for one, other in set(steps)
    }
    return share(sum(min(moved[step], _FURTHEST) for step in steps), _FURTHEST * len(steps))


@cache
def _bleu() -> Any:
    need("classic", "BLEU", "sacrebleu")
    from sacrebleu import BLEU

    return BLEU(tokenize="none", smooth_method="add-k", effective_order=True)
