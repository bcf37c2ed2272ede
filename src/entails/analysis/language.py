"""Whether a sentence is English. The parser gives a tree for any language, and the rules would
take French "pas" for a modifier that can be dropped.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from entails.knowledge.acronyms import is_acronym
from entails.knowledge.wordlists import WORDS
from entails.knowledge.wordnet import wordnet

# Figures with their units, addresses and codes belong to no language.
_NOT_WORDS = re.compile(r"(?<!\S)(?=\S*?(?:[\d@_]|\w\.\w))\S+(?: [cdkm]?[gmlsb]\b)?")
_CONTRACTION = re.compile(r"\b(?:ca|wo)n['’]t\b|n['’]t\b|['’](?:s|d|m|ll|re|ve)\b")
# The small words inside a name, and a name in its own script: "von der Leyen", "Beijing (北京)".
_IN_NAME = re.compile(
    r"(?<= )(?:(?:van|von|de[nrl]?|della|d[aiu]|dos|bin|ibn|al|el|y)[ -])+(?:l[ae]s? )?(?=[A-Z])"
    r"|(?<=\()[\u4e00-\u9fff]{2,}(?=\))"
)
_WORD = re.compile(r"[\u4e00-\u9fff]|(?:[^\W\d\u4e00-\u9fff]|[\u0300-\u036f-])+")
_ENDINGS = {"s": "", "es": "", "ies": "y", "ied": "y", "ier": "y", "iest": "y", "men": "man"}
_VOWEL_ENDINGS = ("ed", "ing", "er", "est")
_MIN_RARE = 5  # letters; WordNet has a rare sense for most shorter words of any language
_SAMPLE = 2000  # characters


class _Tally(NamedTuple):
    english: int
    unknown: int
    has_foreign_word: bool


def is_english(sentence: str) -> bool:
    """On a positive sign: names aside, most of its words are in the lexicon."""
    tally = _tally(sentence[:_SAMPLE])
    return tally.english > tally.unknown and not tally.has_foreign_word


def is_foreign(sentence: str) -> bool:
    """A sentence of names or figures is neither English nor foreign."""
    tally = _tally(sentence[:_SAMPLE])
    return tally.unknown > tally.english or tally.has_foreign_word


@lru_cache(maxsize=4096)
def _tally(sentence: str) -> _Tally:
    for pattern in (_IN_NAME, _NOT_WORDS, _CONTRACTION):
        sentence = pattern.sub(" ", sentence)
    words = _WORD.findall(sentence)
    lower = [word.lower() for word in words]
    is_headline = all(word[0].isupper() for word in words)
    english = unknown = 0
    has_foreign_word = False
    for at, word in enumerate(words):
        may_be_name = word != lower[at]
        if may_be_name and at and not is_headline:
            continue
        if _is_in_loan_phrase(lower, at):
            continue
        has_foreign_word |= lower[at] in WORDS["foreign"] and not is_acronym(word)
        verdict = _is_english_word(lower[at].strip("-").rpartition("-")[2])
        english += verdict is True
        unknown += verdict is False and not may_be_name
    return _Tally(english, unknown, has_foreign_word)


def _is_in_loan_phrase(words: list[str], at: int) -> bool:
    """ "faux pas", "de facto", "persona non grata"."""
    if _is_english_word(words[at]) and words[at] not in WORDS["foreign"]:
        return False
    spans = ((start, start + size) for size in (2, 3) for start in range(at - size + 1, at + 1))
    phrases = (" ".join(words[start:stop]) for start, stop in spans if start >= 0)
    return any(wordnet().senses(each, pos) for each in phrases if " " in each for pos in "nar")


@lru_cache(maxsize=10_000)
def _is_english_word(word: str) -> bool | None:
    """None for a word that tells nothing either way."""
    if word in WORDS["function"] or word in WORDS["unlisted"]:
        return True
    senses = [
        (lemma, sense)
        for lemma, parts_of_speech in _possible_lemmas(word)
        for pos in parts_of_speech
        for sense in wordnet().senses(lemma, pos)
    ]
    # WordNet has "LE" and "EST", but those are not the French words.
    counts = [sense.count for lemma, sense in senses if sense.lemma == lemma and len(lemma) > 1]
    if any(counts) or (counts and len(word) >= _MIN_RARE):
        return True
    is_listed = bool(senses) if len(word) > 3 else bool(counts) and len(word) == 3
    return None if is_listed or not word else False


def _possible_lemmas(word: str) -> Iterator[tuple[str, str]]:
    yield word, "nvar"
    for ending, replacement in _ENDINGS.items():
        if word.endswith(ending):
            yield word.removesuffix(ending) + replacement, "nva"
    for ending in _VOWEL_ENDINGS:
        if (root := word.removesuffix(ending)) != word:
            pos = "v" if ending in ("ed", "ing") else "a"
            yield from ((lemma, pos) for lemma in (root, root + "e", root[:-1]))
