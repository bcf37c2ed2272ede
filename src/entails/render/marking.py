"""Find the words to mark in a sentence: those that changed, or that a claim shares."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from entails.render.text import printable, shortened

# Punctuation is no change, but the sign, the point and the unit of a number are.
_WORD = re.compile(r"(?:(?<!\w)[-−](?=\d))?(?:\d+(?:[.,]\d+)+|\w+(?:['’]\w+)*)|[$€£¥%]")


class Piece(NamedTuple):
    text: str
    marked: bool


class Change(NamedTuple):
    old: str
    new: str  # empty when the old words were dropped


class Difference(NamedTuple):
    after: list[Piece]  # with the new words marked
    changes: list[Change]  # what was dropped or replaced


def shortened_around(text: str, claim: str, limit: int) -> str:
    """The `limit` words that have most of the claim's, saying how many are left out."""
    words = printable(text).split()
    margin = limit // 4  # so few words are not worth leaving out
    if len(words) <= limit + margin:
        return " ".join(words)
    wanted = set(words_of(claim))
    shared = [wanted.intersection(words_of(word)) for word in words]

    def letters_shared(start: int) -> int:
        return sum(map(len, set().union(*shared[start : start + limit])))

    starts = range(len(words) - limit + 1)
    most = max(map(letters_shared, starts))
    best = next(list(run) for found, run in groupby(starts, letters_shared) if found == most)
    start = best[len(best) // 2]
    end = start + limit
    start, end = start if start > margin else 0, end if len(words) - end > margin else len(words)
    before = [f"({start:,} words) …"] if start else []
    after = [f"… ({len(words) - end:,} words)"] if end < len(words) else []
    return " ".join([*before, *words[start:end], *after])


def marked(text: str, spans: Iterable[tuple[int, int]]) -> list[Piece]:
    """Cut the text at the spans. Spans that overlap, or have only space between them, are one."""
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip():
            start, earlier_end = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, end))
    edges = [0, *(edge for span in merged for edge in span), len(text)]
    return [
        Piece(printable(piece), marked=position % 2 == 1)
        for position in range(len(edges) - 1)
        if (piece := text[edges[position] : edges[position + 1]])
    ]


def words_of(text: str) -> list[str]:
    return [_folded(word) for word in _WORD.findall(text)]


def difference(before: str, after: str) -> Difference:
    """Compare two sentences word by word, ignoring case and punctuation."""
    old_words, new_words = list(_WORD.finditer(before)), list(_WORD.finditer(after))
    edits = [
        (old_words[old_from:old_to], new_words[new_from:new_to])
        for kind, old_from, old_to, new_from, new_to in SequenceMatcher(
            None, words_of(before), words_of(after)
        ).get_opcodes()
        if kind != "equal"
    ]
    pieces = marked(after, ((new[0].start(), new[-1].end()) for _, new in edits if new))
    if len(edits) == 1 and all(edits[0]):
        old, new = edits[0]
        return Difference(pieces, [Change(_phrase(old), _phrase(new))])
    # In a rearranged sentence, what stands in the place of a phrase does not replace it.
    arrived = {_stem(word) for _, new in edits for word in new}
    dropped = (_without_moved_ends(old, arrived) for old, _ in edits)
    return Difference(pieces, [Change(_phrase(words), "") for words in dropped if words])


def _without_moved_ends(words: list[re.Match[str]], arrived: set[str]) -> list[re.Match[str]]:
    lost = [position for position, word in enumerate(words) if _stem(word) not in arrived]
    return words[lost[0] : lost[-1] + 1] if lost else []


def _stem(word: re.Match[str]) -> str:
    return _folded(word[0]).removesuffix("'s")


def _folded(word: str) -> str:
    return word.casefold().replace("’", "'")


def _phrase(words: list[re.Match[str]]) -> str:
    return shortened(words[0].string[words[0].start() : words[-1].end()], limit=12)
