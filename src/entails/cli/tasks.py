"""What each batch command does with its rows, as plain data that can be sent to a worker."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import tee
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from entails.api.documents import open_index
from entails.engines import Engine
from entails.errors import InputError
from entails.formats import BadRow, Pair
from entails.formats.searches import Query
from entails.parallel import Work
from entails.parallel.engine import PAIRS_IN_A_CHUNK
from entails.proof import Judgement, Search


class Saveable(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Row = TypeVar("Row")
Result = TypeVar("Result", bound=Saveable)
NumberedPair = tuple[int, Pair | BadRow]


class Task(ABC, Generic[Row, Result]):
    command: ClassVar[str]
    activity: ClassVar[str]  # beside the progress bar
    chunk_size: ClassVar[int]  # rows that a worker is given at once

    @property
    @abstractmethod
    def result_type(self) -> type[Result]: ...

    @property
    def files(self) -> Sequence[Path]:
        """Those that the results depend on, besides the input."""
        return ()

    def with_full_paths(self) -> Self:
        """For a worker that has `files`, but another working folder."""
        return self

    def settings(self, engine: Engine) -> dict[str, Any]:
        """The task's own options that the results depend on. Bad ones are refused here."""
        return {}

    @abstractmethod
    def start(self, engine: Engine) -> Work[Row, Result | BadRow]:
        """A function that gives a result for each row, in order."""


def checksum(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Judging(Task[NumberedPair, Judgement]):
    file_name: str

    command, activity, chunk_size = "judge", "Judging", PAIRS_IN_A_CHUNK

    @property
    def result_type(self) -> type[Judgement]:
        return Judgement

    def start(self, engine: Engine) -> Work[NumberedPair, Judgement | BadRow]:
        return partial(self._judge, engine)

    def _judge(self, engine: Engine, rows: Iterable[NumberedPair]) -> Iterator[Judgement | BadRow]:
        # The engine reads ahead; tee keeps the rows that it has seen until their results come.
        rows, ahead = tee(rows)
        pairs = ((row.text, row.hypothesis) for _, row in ahead if isinstance(row, Pair))
        results = iter(engine.judge_all(pairs, on_error="yield"))
        for number, row in rows:
            if isinstance(row, BadRow):
                yield row
            elif isinstance(result := next(results), InputError):
                yield BadRow(row.id, f"{self.file_name}, row {number}: {result}")
            else:
                yield replace(result, id=row.id)


@dataclass(frozen=True)
class Searching(Task[Query | BadRow, Search]):
    index: Path
    budget: int | None

    command, activity, chunk_size = "search", "Searching", 2

    @property
    def result_type(self) -> type[Search]:
        from entails.documents.corpus.searching import IndexSearch

        return IndexSearch

    @property
    def files(self) -> Sequence[Path]:
        return [self.index]

    def with_full_paths(self) -> Self:
        return replace(self, index=self.index.absolute())

    def settings(self, engine: Engine) -> dict[str, Any]:
        return {"--budget": open_index(self.index, engine=engine, budget=self.budget).budget}

    def start(self, engine: Engine) -> Work[Query | BadRow, Search | BadRow]:
        return open_index(self.index, engine=engine, budget=self.budget).search_all
