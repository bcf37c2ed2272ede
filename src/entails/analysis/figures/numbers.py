"""Numbers in digits or words, with the bound that may stand before them."""

import re
from fractions import Fraction
from functools import lru_cache

from text_to_num import text2num

from entails.knowledge.wordlists import DETERMINERS

BOUNDS = {
    words: name
    for name in ("at_least", "at_most", "only", "exactly", "about")
    for words in DETERMINERS[name].words
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES["trillion"] = 10**12
_DIGITS = re.compile(r"[-−]?(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?", re.ASCII)


def split_bound(words: str) -> tuple[str, str]:
    """ "more than 50" gives ("more than", "50"), and "50" gives ("", "50")."""
    parts = words.split()
    for length in (3, 2, 1):
        if len(parts) > length and " ".join(parts[:length]) in BOUNDS:
            return " ".join(parts[:length]), " ".join(parts[length:])
    return "", words


@lru_cache(maxsize=4096)
def read_number(words: str) -> Fraction | None:
    """The value of "5,000", "twenty-one", "3.5 million" or "two dozen"."""
    head, _, last = words.lower().rpartition(" ")
    if last in _SCALES:
        count = Fraction(1) if head in ("", "a") else read_number(head)
        if count is not None and count < 1000:
            return count * _SCALES[last]
    if _DIGITS.fullmatch(words):
        return Fraction(words.replace(",", "").replace("−", "-"))
    try:
        return Fraction(text2num(words.lower(), "en"))
    except ValueError:
        return None


def is_year(words: str) -> bool:
    return bool(re.fullmatch(r"1\d{3}|20\d\d", words, re.ASCII))
