"""Deal chunks of a stream to workers, here or on a cluster, and gather the results in order."""

import pickle
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, Protocol, TypeVar

from entails.extras import need
from entails.parallel.local import LocalPool
from entails.parallel.process import threads_for_each

Item = TypeVar("Item")
Result = TypeVar("Result")
Work = Callable[[Iterable[Item]], Iterable[Result]]

_CHUNKS_AHEAD = 4  # for each worker, so that one slow chunk does not leave the others idle


class Pending(Protocol):
    def done(self) -> bool: ...
    def result(self) -> list[Any]: ...
    def cancel(self) -> object: ...


class Pool(Protocol):
    @property
    def size(self) -> int: ...
    def submit(self, chunk: bytes) -> Pending: ...
    def close(self) -> None: ...


class Workers(Generic[Item, Result]):
    """Up to `jobs` processes, or with a `scheduler` all the workers of that Dask cluster.

    Each starts when it is needed, calls `setup` once, and uses the function that it returns for
    every chunk, one chunk at a time. `setup`, the items and the results must be picklable. A
    cluster's worker may lack this machine's files (see `SharedPath`), and does a chunk again if
    another was lost with it. Safe to share between threads.
    """

    def __init__(
        self, setup: Callable[[], Work[Item, Result]], jobs: int, scheduler: str | None = None
    ) -> None:
        threads = threads_for_each(jobs)
        self._pool: Pool
        if scheduler is None:
            self._pool = LocalPool(pickle.dumps(setup), jobs, threads)
        else:
            need("cluster", "Work on a cluster", "distributed")
            from entails.parallel.cluster import ClusterPool

            self._pool = ClusterPool(pickle.dumps(setup), scheduler)
        self._stop = weakref.finalize(self, self._pool.close)

    def map(self, items: Iterable[Item], chunk_size: int) -> Iterator[Result]:
        """Reads only a few chunks ahead of the results that have been taken."""
        remaining = iter(items)
        pending: deque[Pending] = deque()
        try:
            while chunk := list(islice(remaining, chunk_size)):
                pending.append(self._pool.submit(pickle.dumps(chunk)))
                most_ahead = _CHUNKS_AHEAD * self._pool.size
                while pending and (len(pending) >= most_ahead or pending[0].done()):
                    yield from pending[0].result()
                    pending.popleft()
            while pending:
                yield from pending[0].result()
                pending.popleft()
        finally:
            for each in pending:
                each.cancel()

    def close(self) -> None:
        """Stop the work now, and not when this object is dropped or Python exits."""
        self._stop()
