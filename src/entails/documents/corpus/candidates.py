"""Find the passages of an index that may bear on a hypothesis. No model is asked."""

import json
import math
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from entails.documents.terms import Term
from entails.formats.documents import Document

_PAIRS = 0.25  # the weight of two words standing together as they do in the hypothesis
_RELATIVES = 0.2  # and of synonyms and other forms
_MATCHES = "SELECT rowid AS id, ? * rank AS score FROM words WHERE words MATCH ?"
_BEST = """
    SELECT document, start, stop, (SELECT keys FROM words WHERE rowid = best.id), -score
    FROM (SELECT id, sum(score) AS score FROM ({}) GROUP BY id ORDER BY 2, id LIMIT ?) AS best
    JOIN passages USING (id) ORDER BY score, id"""


@dataclass(frozen=True)
class Candidate:
    document: int  # its row in the index
    start: int
    end: int
    keys: frozenset[str]
    score: float  # BM25
    share: float  # of the hypothesis that it has, from 0 to 1; rare words count for more

    def has(self, term: Term) -> bool:
        return _has(self.keys, term)


def candidates(database: sqlite3.Connection, terms: Sequence[Term], limit: int) -> list[Candidate]:
    """Best first."""
    words = [term.key for term in terms]
    relatives = {key for term in terms for key in term.relatives}.difference(words)
    queries = [
        (weight, _any_of(phrases))
        for weight, phrases in (
            (1.0, words),
            (_PAIRS, [" ".join(pair) for pair in pairwise(words)]),
            (_RELATIVES, sorted(relatives)),
        )
        if phrases
    ]
    rows = database.execute(
        _BEST.format(" UNION ALL ".join([_MATCHES] * len(queries))),
        [*(value for query in queries for value in query), limit],
    ).fetchall()
    rarities = _rarities(database, terms)
    found = []
    for document, start, end, text, score in rows:
        keys = frozenset(text.split())
        found.append(Candidate(document, start, end, keys, score, _share(keys, rarities)))
    return found


def document(database: sqlite3.Connection, candidate: Candidate) -> Document:
    name, text, pages = database.execute(
        "SELECT name, text, page_starts FROM documents WHERE id = ?", [candidate.document]
    ).fetchone()
    return Document(name, text, tuple(json.loads(pages)))


def _any_of(phrases: Iterable[str]) -> str:
    """In quotes, a user's NEAR or OR is a word like any other."""
    return " OR ".join('"' + phrase.replace('"', '""') + '"' for phrase in phrases)


def _rarities(database: sqlite3.Connection, terms: Sequence[Term]) -> dict[Term, float]:
    (total,) = database.execute("SELECT count(*) FROM passages").fetchone()
    rarities = {}
    for term in terms:
        (count,) = database.execute(
            "SELECT count(*) FROM words WHERE words MATCH ?", [_any_of([term.key])]
        ).fetchone()
        rarities[term] = math.log(1 + total / (count or 1))
    return rarities


def _has(keys: frozenset[str], term: Term) -> bool:
    return term.key in keys or not keys.isdisjoint(term.relatives)


def _share(keys: frozenset[str], rarities: dict[Term, float]) -> float:
    present = math.fsum(rarity for term, rarity in rarities.items() if _has(keys, term))
    return present / math.fsum(rarities.values())
