"""The resources that link a word of the text to a word of the hypothesis."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from entails.engines.classic.analysis import Word
from entails.engines.classic.word_alignment.words import key, plain, sort_of
from entails.knowledge import acronyms, gazetteer, lexicon
from entails.knowledge.wordnet import Synset, wordnet

Vector = NDArray[np.float32]
Vectors = Callable[[str], Vector]  # of a word; all zeros if it has none

# How far each link goes to show that the text's word gives the hypothesis's.
ENTAILING = {
    "identity": 1.0,
    "spelling": 0.9,
    "acronym": 0.9,
    "synonym": 0.9,
    "place": 0.85,
    "hypernym": 0.8,
    "derivation": 0.8,
    "verb entailment": 0.7,
}
# These only show which word stands in its place.
LOOSE = {"hyponym": 0.5, "antonym": 0.5, "similar": 0.5}
STRENGTHS = ENTAILING | LOOSE

_LEAST_COSINE = 0.5
# A pruned table gives many words one vector. They are neighbours, and not the same word.
_SHARED_VECTOR = 0.6
_LONGEST_WORD = 40
_cached = lru_cache(maxsize=50_000)


@dataclass(frozen=True, slots=True)
class Match:
    source: Word
    resource: str
    strength: float

    @property
    def entails(self) -> bool:
        return self.resource in ENTAILING


class Matcher:
    """Finds, among the content words of a text, those that may stand for another word."""

    def __init__(self, words: Sequence[Word], vectors: Vectors) -> None:
        self._words = words
        self._vector = cache(partial(_unit_vector, vectors))
        self._by_form: dict[str, list[Word]] = {}
        for word in words:
            for form in _forms(word):
                self._by_form.setdefault(form, []).append(word)

    def matches(self, target: Word, phrase: Sequence[Word]) -> list[Match]:
        """The strongest first. `phrase` holds the words around the target."""
        same = dict.fromkeys(w for form in _forms(target) for w in self._by_form.get(form, ()))
        if same:
            return [Match(word, "identity", 1.0) for word in same]
        found = []
        direction = self._direction(target)
        for at, word in enumerate(self._words):
            if resource := _acronym(self._words, at, target, phrase) or _resource(word, target):
                found.append(Match(word, resource, STRENGTHS[resource]))
            elif direction is not None and (other := self._direction(word)) is not None:
                cosine = float(direction @ other)
                cosine = _SHARED_VECTOR if cosine > 0.999 else round(cosine, 3)
                if cosine >= _LEAST_COSINE:
                    found.append(Match(word, "similar", LOOSE["similar"] * cosine))
        return sorted(found, key=lambda match: -match.strength)

    def _direction(self, word: Word) -> Vector | None:
        """None for names and numbers, which are all alike to a vector."""
        if sort_of(word) in ("name", "number"):
            return None
        return self._vector(word.lemma)


def _unit_vector(vectors: Vectors, lemma: str) -> Vector | None:
    vector = vectors(lemma)
    length = np.linalg.norm(vector)
    return vector / length if length else None


def _forms(word: Word) -> tuple[str, ...]:
    """The tagger may give one word two lemmas, as a verb here and as an adjective there."""
    return tuple(dict.fromkeys((key(word), plain(word.text.lower()))))


def _acronym(words: Sequence[Word], at: int, target: Word, phrase: Sequence[Word]) -> str:
    source = words[at]
    if acronyms.is_acronym(target.text):
        is_spelt = _spells(target.text, words, at)
    else:
        is_acronym = acronyms.is_acronym(source.text)
        is_spelt = is_acronym and _spells(source.text, phrase, phrase.index(target))
    return "acronym" if is_spelt else ""


def _spells(acronym: str, words: Sequence[Word], at: int) -> bool:
    """Whether a run of capitalized words, with the one at this place, has these initials."""
    length = len(acronym.replace(".", ""))
    starts = range(max(0, at - length + 1), at + 1) if words[at].text.istitle() else ()
    runs = ([word.text for word in words[start : start + length]] for start in starts)
    return any(all(map(str.istitle, run)) and acronyms.spells(acronym, run) for run in runs)


def _resource(source: Word, target: Word) -> str:
    one, other = source.lemma, target.lemma
    if max(len(one), len(other)) > _LONGEST_WORD:
        return ""
    sorts = {sort_of(source), sort_of(target)}
    if _is_part(one, other) or _is_part(other, one):
        return "spelling"
    if "number" in sorts:
        return ""
    if sorts == {"name"}:
        return _between_names(one, other)
    if resource := _in_wordnet(*_entry(source), *_entry(target)):
        return resource
    has_same_root = len(sorts) > 1 and one[:5] == other[:5] and _are_variants(one, other)
    return "derivation" if has_same_root else ""


def _is_part(part: str, whole: str) -> bool:
    """ "35" and "35-year" of "35-year-old"."""
    if "-" not in whole or whole.startswith(("-", "non-", "anti-", "ex-")):
        return False
    return set(map(plain, part.split("-"))) < set(map(plain, whole.split("-")))


def _are_variants(one: str, other: str) -> bool:
    return one[:1] == other[:1] and SequenceMatcher(None, one, other).ratio() >= 0.8


@_cached
def _between_names(one: str, other: str) -> str:
    here, there = (gazetteer.bearers(name) or gazetteer.homelands(name) for name in (one, other))
    if here and there:
        is_within = gazetteer.are_same(here, there) or gazetteer.lies_in(here, there)
        return "place" if is_within else ""
    return "spelling" if min(len(one), len(other)) > 4 and _are_variants(one, other) else ""


def _entry(word: Word) -> tuple[str, str]:
    """The lemma, with its particle if WordNet lists them together, and the part of speech."""
    node = word.node
    if not node or not node.pos:
        return word.lemma, "n"
    return (node.term if wordnet().senses(node.term, node.pos) else word.lemma), node.pos


@_cached
def _in_wordnet(one: str, pos: str, other: str, other_pos: str) -> str:
    if pos != other_pos:
        return "derivation" if lexicon.are_related(one, pos, other, other_pos) else ""
    if lexicon.opposition(one, other, pos):
        return "antonym"
    if link := lexicon.containment(one, other, pos):
        return "synonym" if link.is_synonym else "hypernym"
    if pos == "v" and other in _consequences(one):
        return "verb entailment"
    if lexicon.containment(other, one, pos):
        return "hyponym"
    # Beside "guitar", even a rare sense of "instrument" is likely to be the one that is meant.
    senses = (sense.synset for sense in wordnet().senses(other, pos))
    return "" if _kinds(one, pos).isdisjoint(senses) else "hypernym"


@_cached
def _kinds(lemma: str, pos: str) -> frozenset[Synset]:
    """What is one or two steps above the word's first sense."""
    senses = lexicon.common_senses(lemma, pos)[:1]
    parents = [parent for sense in senses for parent in sense.synset.related("hypernym")]
    return frozenset((*parents, *(above for p in parents for above in p.related("hypernym"))))


@_cached
def _consequences(verb: str) -> frozenset[str]:
    """To snore is to sleep, and who is killed dies."""
    return frozenset(
        implied.lemma
        for sense in lexicon.common_senses(verb, "v")
        for kind in ("entailment", "cause")
        for synset in sense.synset.related(kind)
        for implied in synset.senses
    )
