"""Pair the changed sentences of an edit, and class the pairs by their word error rate."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import DamerauLevenshtein

from entails.acquisition.revisions.history import Edit
from entails.acquisition.revisions.tally import Tally
from entails.acquisition.revisions.wikitext import has_hole, prose
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.parsing.parser import MAX_WORDS
from entails.analysis.sentences import sentence_spans

MINOR, MAJOR = 0.2, 0.6
WORD = re.compile(r"\w+(?:[-'’]\w+)*")
_FEW = 4  # words; so many may differ in a minor edit even where the sentence is short
_CLUES, _RIVALS, _TRIED = 12, 30, 3  # bounds on the search, which keep it linear

Words = tuple[str, ...]


def minor_pairs(edit: Edit, tally: Tally) -> Iterator[tuple[str, str]]:
    """The old and the new sentence of each. The other classes are only counted."""
    old, new = (_sentences(side, edit.is_wikitext) for side in (edit.old, edit.new))
    gone, added = [each for each in old if each not in new], [e for e in new if e not in old]
    for before, after in _aligned(gone, added):
        is_broken = edit.is_wikitext and (has_hole(old[before]) or has_hole(new[after]))
        kind = "unrendered" if is_broken else classify(before, after)
        tally.count(f"pairs.{kind}")
        if kind == "minor":
            yield _plain(old[before]), _plain(new[after])


def words(sentence: str) -> Words:
    return tuple(WORD.findall(sentence.lower().replace("’", "'")))


def per(old: Words, new: Words) -> float:
    """The position-independent word error rate of Tillmann et al., against the new sentence."""
    return _differing(old, new) / len(new)


def classify(old: Words, new: Words) -> str:
    if len(old) == len(new):
        changed = [pair for pair in zip(old, new, strict=True) if pair[0] != pair[1]]
        if len(changed) == 1 and is_typo(*changed[0]):
            return "typo"
    if _contains(old, new) or _contains(new, old):
        return "containment"
    rate = per(old, new)
    if rate >= MAJOR:
        return "dissimilar"
    return "minor" if rate < MINOR or _differing(old, new) <= _FEW else "major"


def is_typo(one: str, other: str) -> bool:
    """Changed figures are near one another too, but are no slips of the hand."""
    slips = 2 if min(len(one), len(other)) > 4 else 1
    is_near = DamerauLevenshtein.distance(one, other, score_cutoff=slips) <= slips
    return is_near and not (one.isdigit() and other.isdigit())


def _differing(old: Words, new: Words) -> int:
    return len(old) + len(new) - 2 * (Counter(old) & Counter(new)).total()


def _contains(longer: Words, shorter: Words) -> bool:
    remaining = iter(longer)
    return all(word in remaining for word in shorter)


def _aligned(old: Sequence[Words], new: Sequence[Words]) -> list[tuple[Words, Words]]:
    """The closest pairs first, and each sentence once. Rare words say where to look."""
    places = defaultdict(list)
    for at, sentence in enumerate(old):
        for word in set(sentence):
            places[word].append(at)
    scored = []
    for to, sentence in enumerate(new):
        clues = sorted((len(places[word]), word) for word in set(sentence) if word in places)
        votes = Counter(at for _, word in clues[:_CLUES] for at in places[word][:_RIVALS])
        scored += [(per(old[at], sentence), to, at) for at, _ in votes.most_common(_TRIED)]
    chosen: dict[int, int] = {}
    taken = set()
    for _, to, at in sorted(scored):
        if to not in chosen and at not in taken:
            chosen[to] = at
            taken.add(at)
    return [(old[at], new[to]) for to, at in sorted(chosen.items())]


def _sentences(paragraphs: Iterable[str], is_wikitext: bool) -> dict[Words, str]:
    """By their words, so that a change of case or punctuation is no change."""
    return {key: text for each in paragraphs for key, text in _split(each, is_wikitext)}


@lru_cache(maxsize=256)  # the new paragraph of one edit is soon the old one of another
def _split(paragraph: str, is_wikitext: bool) -> list[tuple[Words, str]]:
    runs = prose(paragraph) if is_wikitext else re.split(r"\n\s*\n", paragraph)
    texts = (run[start:end] for run in runs for start, end in sentence_spans(run, 0, len(run)))
    return [(key, text) for text in texts if 2 < len(key := words(text)) <= MAX_WORDS]


def _plain(sentence: str) -> str:
    """As the parser sees it, so that offsets in its tree are offsets here."""
    return re.sub(r" +(?=[,.;:!?)](?: |$))", "", cleaned(sentence.strip())[0]).replace("  ", " ")
