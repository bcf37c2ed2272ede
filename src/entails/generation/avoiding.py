"""Words that a new sentence must do without."""

import re
from collections.abc import Iterable
from functools import lru_cache

from entails.analysis.parsing.cleaning import composed
from entails.analysis.patterns import base_forms
from entails.errors import InputError

_WORD = re.compile(r"[^\W_]+")


class Avoided:
    """Words or phrases, in any inflection. Commas and line ends part several in one string."""

    def __init__(self, words: str | Iterable[str]) -> None:
        given = (
            list(words) if isinstance(words, Iterable) and not isinstance(words, str) else [words]
        )
        if not all(isinstance(each, str) for each in given):
            raise InputError("The words to avoid must be strings.")
        parts = (part.strip() for each in given for part in re.split(r",(?!\d)|\n", each))
        self.words = tuple(dict.fromkeys(filter(None, parts)))
        self._phrases = [_lemmas_of(each) for each in self.words]
        if not all(self._phrases):
            raise InputError(
                f"There is no word to avoid in {self.words[self._phrases.index([])]!r}."
            )

    def found_in(self, text: str) -> list[str]:
        """Each of them as often as it occurs."""
        lemmas = _lemmas_of(text) if self.words else []
        return [
            word
            for word, phrase in zip(self.words, self._phrases, strict=True)
            for start in range(len(lemmas) - len(phrase) + 1)
            if all(each & lemmas[start + n] for n, each in enumerate(phrase))
        ]

    def includes(self, word: str) -> bool:
        """Whether it is one of them, or part of one."""
        wanted = _lemmas_of(word)
        return any(one & other for phrase in self._phrases for one in phrase for other in wanted)


def _lemmas_of(text: str) -> list[frozenset[str]]:
    return [_lemmas(each) for each in _WORD.findall(composed(text).lower())]


@lru_cache(maxsize=50_000)
def _lemmas(word: str) -> frozenset[str]:
    from lemminflect import getAllLemmas

    known = {lemma for lemmas in getAllLemmas(word).values() for lemma in lemmas}
    # `base_forms` guesses, which a known word does not need: "can" is no form of "cane".
    return frozenset({word, *known}) if known or len(word) <= 3 else base_forms(word) - {f"{word}e"}
