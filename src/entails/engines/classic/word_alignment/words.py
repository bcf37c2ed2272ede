"""What a word is by itself: how it is compared, how rare it is, and of what sort."""

import math
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

from entails.analysis.alignment import spelling
from entails.engines.classic.analysis import Word
from entails.knowledge.wordlists import WORDS
from entails.knowledge.wordnet import wordnet

SORTS = ("name", "number", "noun", "verb", "modifier")
_COMMONEST = 20_000  # a little above the count of "be"


def key(word: Word) -> str:
    """The same for "Álvaro" and "Alvaro", for "two" and "2", and for "sold" and "sells"."""
    return plain(word.lemma)


@lru_cache(maxsize=50_000)
def plain(lemma: str) -> str:
    letters = unicodedata.normalize("NFKD", spelling(lemma))
    return "".join(each for each in letters if not unicodedata.combining(each))


def content(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.is_content]


def rarity(word: Word) -> float:
    """Stands in for IDF: from 0 to 1, by WordNet's counts, so that it needs no corpus."""
    return _rarity(word.lemma) if word.is_content else 0.0


@lru_cache(maxsize=50_000)
def _rarity(lemma: str) -> float:
    count = sum(sense.count for pos in "nvar" for sense in wordnet().senses(lemma, pos))
    return 1 - math.log1p(count) / math.log(_COMMONEST)


def sort_of(word: Word) -> str:
    """One of `SORTS`, for a content word."""
    node = word.node
    if word.text[0].isdigit() or (node and node.tag == "CD"):
        return "number"
    if not node:
        return "name" if word.text[0].isupper() else "noun"
    if node.is_name or node.entity == "NORP":
        return "name"
    return {"n": "noun", "v": "verb"}.get(node.pos, "modifier")


def is_negative(word: Word) -> bool:
    return word.lemma in WORDS["negatives"]


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def rare_share(words: Iterable[Word], found: Container[str]) -> float:
    """How much of the words is among some keys, where a rare word counts for more."""
    weighed = [(rarity(word), key(word) in found) for word in words]
    return share(sum(weight * is_found for weight, is_found in weighed), sum(w for w, _ in weighed))
