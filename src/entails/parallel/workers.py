"""Deal chunks of a stream to worker processes, and gather the results in order."""

import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from queue import LifoQueue
from typing import Generic, TypeVar

from entails.parallel.process import WorkerProcess, threads_for_each

Item = TypeVar("Item")
Result = TypeVar("Result")
Work = Callable[[Iterable[Item]], Iterable[Result]]

_CHUNKS_AHEAD = 4  # for each worker, so that one slow chunk does not leave the others idle


class Workers(Generic[Item, Result]):
    """Up to `jobs` processes, started as they are needed. Safe to share between threads.

    Each calls `setup` once, and uses the function that it returns for every chunk. `setup`, the
    items and the results must be picklable.
    """

    def __init__(
        self, setup: Callable[[], Work[Item, Result]], jobs: int, scheduler: str | None = None
    ) -> None:
        if scheduler is not None:
            raise NotImplementedError("A Dask cluster cannot be used yet.")
        threads = threads_for_each(jobs)
        processes = [WorkerProcess(setup, threads) for _ in range(jobs)]
        self._idle: LifoQueue[WorkerProcess] = LifoQueue()  # a warm one before a new one
        for process in processes:
            self._idle.put(process)
        self._waiters = ThreadPoolExecutor(jobs)
        self._most_ahead = _CHUNKS_AHEAD * jobs
        self._stop = weakref.finalize(self, _stop, self._waiters, processes)

    def map(self, items: Iterable[Item], chunk_size: int) -> Iterator[Result]:
        """Reads only a few chunks ahead of the results that have been taken."""
        remaining = iter(items)
        pending: deque[Future[list[Result]]] = deque()
        try:
            while chunk := list(islice(remaining, chunk_size)):
                pending.append(self._waiters.submit(self._ask, chunk))
                while pending and (len(pending) >= self._most_ahead or pending[0].done()):
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    def close(self) -> None:
        """Stop the processes now, and not when this object is dropped or Python exits."""
        self._stop()

    def _ask(self, chunk: Sequence[Item]) -> list[Result]:
        process = self._idle.get()
        try:
            return process.ask(chunk)
        finally:
            self._idle.put(process)


def _stop(waiters: ThreadPoolExecutor, processes: Iterable[WorkerProcess]) -> None:
    waiters.shutdown(wait=False, cancel_futures=True)
    for process in processes:
        process.close()
