"""What an acronym stands for: as a text defines it, or as WordNet lists it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from entails.knowledge.wordlists import WORDS
from entails.knowledge.wordnet import wordnet

_SMALL_WORDS = ("of", "the", "and", "for", "on", "in", "to", "&", "de", "'s")
_WORD = re.compile(r"['’]s\b|[\w&]+(?:-\w+)*")
_MAX_WORDS = 12


def is_acronym(word: str) -> bool:
    letters = word.replace(".", "")
    return 2 <= len(letters) <= 8 and letters.isalpha() and letters.isupper()


def spells(acronym: str, words: Sequence[str]) -> bool:
    """Whether the initials of the words give the acronym. Small words may be left out."""
    if len(words) < 2 or {words[0].lower(), words[-1].lower()} & set(_SMALL_WORDS):
        return False
    pieces = (piece for word in words for piece in word.lower().split("-") if piece)
    initials = (re.escape(piece[0]) + "?" * (piece in _SMALL_WORDS) for piece in pieces)
    return bool(re.fullmatch("".join(initials), acronym.replace(".", "").lower()))


def defined(acronym: str, sentence: str) -> tuple[str, ...]:
    """The words of the long form, from "Long Form (LF)" or "LF (Long Form)"; else none."""
    short = re.escape(acronym)
    for match in re.finditer(rf"\(\s*(?:the )?[\"“]?{short}[\"”]?\s*\)", sentence):
        before = _words(sentence[max(0, match.start() - 30 * _MAX_WORDS) : match.start()])
        for length in range(2, _MAX_WORDS):
            if spells(acronym, before[-length:]):
                return before[-length:]
    for match in re.finditer(rf"\b{short} \((?:the )?([^()]+)\)", sentence):
        if spells(acronym, words := _words(match[1])):
            return words
    return ()


@lru_cache(maxsize=4096)
def well_known(acronym: str) -> tuple[tuple[str, ...], ...]:
    """The words of each long form that WordNet has."""
    letters = acronym.replace(".", "")
    senses = (sense for sense in wordnet().senses(letters.lower(), "n") if sense.lemma == letters)
    long_forms = (_words(other.lemma) for sense in senses for other in sense.synset.senses)
    return tuple(dict.fromkeys(words for words in long_forms if spells(acronym, words)))


def is_unambiguous(acronym: str) -> bool:
    """WordNet cannot tell: it has one ICC, and a name that the FAA gave up long ago."""
    return acronym.replace(".", "").lower() in WORDS["settled_acronyms"]


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.lower().replace("’", "'")))
