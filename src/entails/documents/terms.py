"""The words by which evidence is found: stems, and figures in one spelling."""

import re
from dataclasses import dataclass
from functools import lru_cache

from entails.analysis.discourse import stem
from entails.analysis.figures.numbers import read_number
from entails.analysis.parsing.cleaning import composed
from entails.analysis.tree import Node
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

_TOKEN = re.compile(
    r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|n['’]t|[^\W\d_]+?(?=n['’]t)|[^\W\d_]+"
)
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


@dataclass(frozen=True)
class Term:
    """A content word of a claim."""

    key: str
    is_name: bool = False
    is_noun: bool = False
    relatives: frozenset[str] = frozenset()  # the keys of its synonyms and its other forms

    @property
    def is_figure(self) -> bool:
        return is_figure(self.key)


def is_figure(key: str) -> bool:
    return key[0].isdigit()


def keys(text: str) -> list[str]:
    """Of the content words, in order."""
    return [key for word in _TOKEN.findall(composed(text)) if (key := _key(word))]


@lru_cache(maxsize=50_000)
def _key(word: str) -> str:
    lower = word.lower()
    if lower in WORDS["function"] or lower in _ORDINAL_ENDINGS:
        return ""
    if lower[0].isdigit():
        return lower.replace(",", "")
    value = read_number(lower) if lower.isascii() and lower != "one" else None
    return str(value) if value is not None and value < 100 else stem(lower)


def terms(claim: str, root: Node | None) -> list[Term]:
    nodes = {node.word.lower(): node for node in root.nodes} if root else {}
    found: dict[str, Term] = {}
    for word in _TOKEN.findall(composed(claim)):
        if key := _key(word):
            node = nodes.get(word.lower())
            is_name = bool(node and node.is_name and not word.islower())
            relatives = _relatives(node.lemma, node.pos) if node and not is_name else frozenset()
            found.setdefault(
                key, Term(key, is_name, bool(node and node.is_noun), relatives - {key})
            )
    return list(found.values())


@lru_cache(maxsize=10_000)
def _relatives(lemma: str, pos: str) -> frozenset[str]:
    from lemminflect import getAllInflections

    if not pos:
        return frozenset()
    words = {form for forms in getAllInflections(lemma).values() for form in forms}
    for sense in lexicon.common_senses(lemma, pos)[:3]:
        words.update(synonym.lemma for synonym in sense.synset.senses)
    for other in "nvar":
        words.update(lexicon.derived(lemma, pos, other))
    return frozenset(key for word in words if word.isalpha() and (key := _key(word)))
