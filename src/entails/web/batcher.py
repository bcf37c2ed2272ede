"""Judge together the pairs that are waiting, so that the model gets full batches."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from entails import deadline
from entails.engines.engine import Engine, Pair
from entails.proof import Judgement

_LARGEST = 32  # pairs
_THREADS = 2  # one derives while the model reads for the other


@dataclass(frozen=True)
class _Waiting:
    pair: Pair
    end: float
    future: Future[Judgement] = field(default_factory=Future)


class Batcher:
    """No request waits for company: a batch is whatever came while the last one was judged."""

    def __init__(self, engine: Engine, count: Callable[[int], None]) -> None:
        self._engine, self._count = engine, count
        self._waiting: SimpleQueue[_Waiting] = SimpleQueue()
        self._threads = ThreadPoolExecutor(_THREADS, "pairs")

    def submit(self, pair: Pair, end: float) -> Future[Judgement]:
        waiting = _Waiting(pair, end)
        self._waiting.put(waiting)
        self._threads.submit(self._judge_waiting)
        return waiting.future

    def close(self) -> None:
        self._threads.shutdown()

    def _judge_waiting(self) -> None:
        batch: list[_Waiting] = []
        with suppress(Empty):
            while len(batch) < _LARGEST:
                waiting = self._waiting.get_nowait()
                if waiting.future.set_running_or_notify_cancel():
                    batch.append(waiting)
        if batch:
            self._count(len(batch))
            self._judge(batch)

    def _judge(self, batch: list[_Waiting]) -> None:
        try:
            with deadline.until(max(each.end for each in batch)):
                results = list(self._engine.judge_all((each.pair for each in batch), "yield"))
        except Exception as error:
            if len(batch) == 1:
                batch[0].future.set_exception(error)
                return
            for each in batch:  # one client's failure must not become another's
                self._judge([each])
            return
        for each, result in zip(batch, results, strict=True):
            if isinstance(result, Judgement):
                each.future.set_result(result)
            else:
                each.future.set_exception(result)
