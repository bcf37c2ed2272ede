"""Predicates are judged with names for their variables: the parser misreads bare letters."""

import re
from collections.abc import Sequence

STAND_INS = {"X": "Alex", "Y": "Robin", "Z": "Morgan", "W": "Casey"}
_VARIABLE = re.compile(r"(?<![\w.-])[XYZW](?![\w-])")


def are_predicates(statements: Sequence[str]) -> bool:
    """All of them, so that "the Y chromosome" among ordinary sentences is left alone."""
    return all(map(_VARIABLE.search, statements))


def filled(predicate: str) -> str:
    sentence = _VARIABLE.sub(lambda found: STAND_INS[found[0]], predicate)
    return sentence + "." * sentence[-1].isalnum()
