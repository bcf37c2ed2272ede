"""The everyday words that proposers may bring into a sentence."""

import tomllib
from importlib.resources import files


def _split(words: str) -> tuple[str, ...]:
    return tuple(" ".join(word.split()) for word in words.split(","))


def _alternatives(groups: str) -> dict[str, tuple[str, ...]]:
    """From "big/large, buy/purchase", each word with the others of its group."""
    sets = [group.split("/") for group in _split(groups)]
    return {word: tuple(other for other in each if other != word) for each in sets for word in each}


_tables = tomllib.loads((files("entails.generation") / "vocabulary.toml").read_text("utf-8"))
HABITS = {name: frozenset(_split(words)) for name, words in _tables["habits"].items()}
CLASSES = _split(_tables["classes"]["count"])
STUFFS = _split(_tables["classes"]["mass"])
KINDS = {name: _split(words) for name, words in _tables["kinds"].items()}
DETAILS: dict[str, str] = _tables["details"]
SYNONYMS = {pos: _alternatives(groups) for pos, groups in _tables["synonyms"].items()}
OPPOSITES = {pos: _alternatives(groups) for pos, groups in _tables["opposites"].items()}
