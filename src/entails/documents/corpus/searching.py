"""Search an index: retrieve passages, read each in its document, judge, rank."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from entails.documents.checker import Checker
from entails.documents.corpus import candidates, database
from entails.documents.corpus.leads import Hypothesis, Lead
from entails.documents.excerpts import Excerpt
from entails.documents.readings import Reading, read
from entails.documents.terms import keys, terms
from entails.engines import Engine
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.searches import Query
from entails.proof import Hit, Search

BUDGET = 500  # words
_MIN_COST = 25  # words; however short an excerpt is, the hypothesis is read with it
_MAX_CHARACTERS = 2000  # of a hypothesis
_KEPT = 32  # documents stay analysed, as a long one is found again and again


@dataclass(frozen=True, slots=True, kw_only=True)
class IndexSearch(Search):
    """A search, with how far it went: `novel` speaks only for what was read."""

    candidates: int = 0  # the passages that were read
    exhaustive: bool = False  # no other passage shares a word with the hypothesis

    def to_dict(self) -> dict[str, Any]:
        own = {"candidates": self.candidates, "exhaustive": self.exhaustive}
        return Search.to_dict(self) | own


class Searcher:
    """Keep one for many searches. It is safe across threads, and sees later additions."""

    def __init__(self, index: str | Path, engine: Engine, budget: int | None = None) -> None:
        self.index, self.engine = Path(index), engine
        self.budget = BUDGET if budget is None else budget
        if self.budget < 1:
            raise InputError(f"The budget must be at least 1 word, not {budget}.")
        with database.reading(self.index):
            pass  # a bad index is reported before the model is loaded
        checker = Checker(engine)
        self._parser, self._analyse = checker.parser, lru_cache(_KEPT)(checker.analyse)

    @property
    def signature(self) -> str:
        return f"{self.engine.signature}|budget:{self.budget}"

    def search(self, hypothesis: str) -> IndexSearch:
        return self._search(self._understood(hypothesis))

    def search_all(self, rows: Iterable[Query | BadRow]) -> Iterator[IndexSearch | BadRow]:
        """In order, with bad rows in their places. A fault of the index stops them all."""
        for row in rows:
            if isinstance(row, BadRow):
                yield row
                continue
            try:
                yield replace(self.search(row.hypothesis), id=row.id)
            except database.UnusableIndexError:
                raise
            except InputError as error:
                yield BadRow(row.id, f"Row {row.id!r}: {error}")

    def _understood(self, text: str) -> Hypothesis:
        if not isinstance(text, str):
            raise InputError(f"The hypothesis must be a string, not {type(text).__name__}.")
        if len(text) > _MAX_CHARACTERS:
            raise InputError(
                f"The hypothesis has over {_MAX_CHARACTERS:,} characters. "
                "Search for its claims one by one."
            )
        if not any(map(str.isalnum, "".join(keys(text)))):
            raise InputError(
                "The hypothesis has no content word to search by. Say what it is about."
            )
        root = self._parser.parse(text)
        return Hypothesis(text, root, terms(text, root))

    def _search(self, hypothesis: Hypothesis) -> IndexSearch:
        # One more than can be afforded, to learn whether any is left unread.
        limit = min(self.budget // _MIN_COST + 2, 2**31)
        with database.reading(self.index) as index:
            found = candidates.candidates(index, hypothesis.terms, limit)
            leads = (
                Lead(hypothesis, each, self._analyse(candidates.document(index, each)), found[0])
                for each in found
            )
            chosen = _affordable(((lead, lead.excerpt()) for lead in leads), self.budget)
        wholes = self._read(chosen, hypothesis)
        alone = ((lead, each) for lead, whole in wholes for each in lead.sentences(whole))
        sentences = self._read(_affordable(alone, self.budget // 2), hypothesis)
        hits = [
            self._hit(lead, reading)
            for lead, whole in wholes
            for reading in lead.findings(whole, [each for own, each in sentences if own is lead])
        ]
        return IndexSearch(
            hypothesis=hypothesis.text,
            hits=tuple(hit for _, hit in sorted(hits, key=lambda each: -each[0])),
            signature=self.signature,
            candidates=len(wholes),
            exhaustive=len(wholes) == len(found),
        )

    def _read(
        self, excerpts: Sequence[tuple[Lead, Excerpt]], hypothesis: Hypothesis
    ) -> list[tuple[Lead, Reading]]:
        readings = read(self.engine, [(excerpt, hypothesis.text) for _, excerpt in excerpts])
        return [(lead, reading) for (lead, _), reading in zip(excerpts, readings, strict=True)]

    def _hit(self, lead: Lead, reading: Reading) -> tuple[float, Hit]:
        """With its worth: how sure the verdict is, and how much of the hypothesis is there."""
        (document,) = reading.excerpt.sources.documents
        hit = Hit(**reading.in_documents(self.engine), document=document.name)
        return hit.probabilities[hit.label] * (1 + lead.candidate.share), hit


def _affordable(
    excerpts: Iterable[tuple[Lead, Excerpt | None]], budget: int
) -> list[tuple[Lead, Excerpt]]:
    """From the first on, until the budget is spent. The last may overdraw it."""
    chosen = []
    for lead, excerpt in excerpts:
        if excerpt:
            chosen.append((lead, excerpt))
            budget -= max(_MIN_COST, sum(line.size for line in excerpt.lines))
            if budget <= 0:
                break
    return chosen
