"""The built-in word lists and operator tables, validated as they are loaded."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from entails.logic import Context, Relation


@dataclass(frozen=True)
class Determiner:
    name: str
    words: frozenset[str]
    restrictor: Context
    body: Context
    implies: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    negates: str | None = None


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files("entails.knowledge") / "data" / name).read_text(encoding="utf-8"))


def _split(words: str) -> frozenset[str]:
    return frozenset(" ".join(word.split()) for word in words.split(",") if word.strip())


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    keys: dict[str, str] = {}
    for key, words in table.items():
        for word in _split(words):
            if keys.setdefault(word, key) != key:
                raise ValueError(f"{word!r} is listed under both {keys[word]!r} and {key!r}")
    return keys


def _contexts(table: Mapping[str, str]) -> dict[str, Context]:
    return {word: Context.named(key) for word, key in _by_word(table).items()}


_operators = _read("operators.toml")

ADVERBS = _contexts(_operators["adverbs"])
MODALS = _contexts(_operators["modals"])
PREPOSITIONS = _contexts(_operators["prepositions"])
SUBORDINATORS = _contexts(_operators["subordinators"])
OBJECTS = _contexts(_operators["objects"])
ATTITUDES = _contexts(_operators["attitudes"])
COMPLEMENTS = {word: Relation(key) for word, key in _by_word(_operators["complements"]).items()}
DETERMINERS = {
    name: Determiner(
        name,
        _split(entry["words"]),
        Context.named(entry["restrictor"]),
        Context.named(entry["body"]),
        tuple(entry.get("implies", ())),
        tuple(entry.get("excludes", ())),
        entry.get("negates"),
    )
    for name, entry in _operators["determiners"].items()
}
WORDS = {name: _split(words) for name, words in _read("words.toml").items()}
