"""One warm engine behind three lanes: short pairs in batches, other short work, and long work."""

import asyncio
import io
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from starlette.requests import Request

from entails import deadline
from entails.documents.checker import Checker
from entails.engines import Engine, ProofEngine
from entails.errors import InputError
from entails.formats.documents import Document
from entails.formats.documents.reading import document_of
from entails.formats.source import HEAD_SIZE, Source
from entails.proof import Check, Judgement
from entails.web.batcher import Batcher
from entails.web.metrics import Metrics
from entails.web.replies import Refusal, busy
from entails.web.schemas import CheckRequest, PairRequest, Upload
from entails.web.settings import Settings

T = TypeVar("T")

# In characters. The work grows with the number of claims far more than with the text.
_SHORT_PAIR, _SHORT_REQUEST, _SHORT_ANSWER = 3_000, 50_000, 1_000


@dataclass
class Job:
    end: float
    is_long: bool

    @classmethod
    def of(cls, request: Request) -> "Job":
        return cls(request.scope["deadline"], request.scope["body_size"] > _SHORT_REQUEST)


class Service:
    def __init__(self, engine: Engine, settings: Settings, metrics: Metrics) -> None:
        self.engine, self._settings, self._metrics = engine, settings, metrics
        self._batcher = Batcher(engine, metrics.batch_size.observe)
        self._short, self._long = ThreadPoolExecutor(2, "short"), ThreadPoolExecutor(2, "long")
        self._long_in_hand = 0
        self._reading = threading.Lock()  # the PDF library is not safe across threads

    def warm_up(self) -> None:
        self.engine.prepare()
        self.engine.judge("The ferry left an hour late.", "The boat's departure was delayed.")

    def close(self) -> None:
        self._batcher.close()
        self._short.shutdown()
        self._long.shutdown()

    async def judge(self, row: PairRequest, job: Job) -> Judgement:
        pair = row.text, row.hypothesis
        job.is_long |= len(row.hypothesis) > _SHORT_ANSWER
        if row.without or job.is_long or sum(map(len, pair)) > _SHORT_PAIR:
            judgement = await self.run(partial(self._without(row.without).judge, *pair), job)
        else:
            judgement = await self._awaited(self._batcher.submit(pair, job.end), job.end)
        self._metrics.judgements.labels(judgement.label, judgement.basis).inc()
        return replace(judgement, id=row.name)

    async def check(self, row: CheckRequest, job: Job) -> Check:
        job.is_long |= len(row.answer) > _SHORT_ANSWER or bool(row.files or row.answer_file)
        check = await self.run(partial(self._check, row), job)
        self._metrics.checks.labels(check.label).inc()
        return replace(check, id=row.name)

    async def run(self, work: Callable[[], T], job: Job) -> T:
        def in_time() -> T:
            with deadline.until(job.end):
                return work()

        if not job.is_long:
            return await self._awaited(self._short.submit(in_time), job.end)
        if self._long_in_hand >= self._settings.max_long_queue:
            raise busy(self._settings.max_long_queue, "long requests")
        self._long_in_hand += 1
        try:
            return await self._awaited(self._long.submit(in_time), job.end)
        finally:
            self._long_in_hand -= 1

    async def _awaited(self, work: Future[T], end: float) -> T:
        try:
            return await asyncio.wait_for(asyncio.wrap_future(work), end - time.monotonic())
        except (TimeoutError, deadline.DeadlineError):
            limit = f"{self._settings.deadline:g} seconds"
            raise Refusal(504, f"There was no verdict within the deadline of {limit}.") from None

    def _without(self, names: list[str]) -> Engine:
        engine = self.engine
        if not names:
            return engine
        if not isinstance(engine, ProofEngine):
            raise InputError("This service's engine has no components to leave out.")
        return ProofEngine(engine.parser, engine.toolkit.without(names), engine.model)

    def _check(self, row: CheckRequest) -> Check:
        given: list[Any] = row.source if isinstance(row.source, list) else [row.source]
        sources = [*given, *map(self._document, row.files)]
        if row.answer_file and row.answer.strip():
            raise InputError("Give the answer either as text or as a file, not both.")
        answer = self._document(row.answer_file) if row.answer_file else Document("", row.answer)
        checker = Checker(self.engine, row.threshold, row.require)
        return checker.check_document(sources, answer, row.question)

    def _document(self, file: Upload) -> Document:
        """The name only labels the content. Nothing is opened."""
        stream: Any = io.BytesIO(file.content)
        with self._reading:
            return document_of(Source(file.name, io.BufferedReader(stream, HEAD_SIZE)))
