"""A sentence as the parser sees it, and the way back to the characters that were written."""

import re
import unicodedata

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "`": "'"})
# A character with its accents. Emphasis marks and invisible characters are dropped, and lone
# surrogates, which spaCy refuses.
_KEPT = re.compile(
    r"[^\s*\u00ad\u200b\ufeff\ud800-\udfff][\u0300-\u036f]*|(?<!\s)\s|(?<=\s)\*(?=\s)"
)


def composed(text: str) -> str:
    """Some programs save "é" as an "e" and an accent. It is the same letter."""
    return unicodedata.normalize("NFC", text)


def cleaned(sentence: str) -> tuple[str, list[int]]:
    """The sentence as the parser sees it, and where each of its characters came from."""
    kept = [
        (" " if character.isspace() else character, match.start())
        for match in _KEPT.finditer(sentence)
        for character in composed(match[0])
    ]
    return "".join(each for each, _ in kept).translate(_PLAIN), [at for _, at in kept]


def as_written(sentence: str, start: int, end: int) -> tuple[int, int]:
    """Where a range of the cleaned sentence stands in the sentence itself."""
    positions = cleaned(sentence)[1]
    last = _KEPT.match(sentence, positions[min(end, len(positions)) - 1])
    assert last
    return positions[start], last.end()
