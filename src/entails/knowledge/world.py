"""Word lists and small tables about people, places and things."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class Role:
    """What one person is to another."""

    name: str
    words: Sequence[str]
    converse: str
    one_way: bool = False  # two people cannot be this to each other


@dataclass(frozen=True)
class Position:
    """Where one thing is from another. The other fields name further positions."""

    name: str
    words: str
    converse: str = ""
    implies: Sequence[str] = ()
    excludes: Sequence[str] = ()
    likely_implies: Sequence[str] = ()
    likely_excludes: Sequence[str] = ()
    relative: bool = False


def _split(words: str) -> frozenset[str]:
    return frozenset(" ".join(word.split()) for word in words.split(","))


_tables = tomllib.loads((files("entails.knowledge") / "data" / "world.toml").read_text("utf-8"))

LISTS = {name: _split(words) for name, words in _tables["words"].items()}
SEATS: dict[str, str] = _tables["seats"]
ROLES = {
    word: Role(name, **entry) for name, entry in _tables["roles"].items() for word in entry["words"]
}
POSITIONS = {name: Position(name, **entry) for name, entry in _tables["positions"].items()}
POSITION_WORDS = {words: each for each in POSITIONS.values() for words in _split(each.words)}


def sex(word: str) -> str:
    """ "male" or "female" for a title or a noun that tells, and otherwise ""."""
    return next((each for each in ("male", "female") if word.rstrip(".") in LISTS[each]), "")


def sex_of_name(given_name: str) -> str:
    return next((each for each in ("male", "female") if given_name in LISTS[f"{each}_names"]), "")
