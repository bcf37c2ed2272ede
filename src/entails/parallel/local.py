"""Worker processes on this machine."""

from concurrent.futures import Future, ThreadPoolExecutor
from queue import LifoQueue
from typing import Any

from entails.errors import ResourceError
from entails.parallel.messages import results_in
from entails.parallel.process import DiedError, WorkerProcess


class LocalPool:
    def __init__(self, setup: bytes, jobs: int, threads: int) -> None:
        self.size = jobs
        self._processes = [WorkerProcess(setup, threads) for _ in range(jobs)]
        self._idle: LifoQueue[WorkerProcess] = LifoQueue()  # a warm one before a new one
        for process in self._processes:
            self._idle.put(process)
        self._waiters = ThreadPoolExecutor(jobs)

    def submit(self, chunk: bytes) -> Future[list[Any]]:
        return self._waiters.submit(self._ask, chunk)

    def close(self) -> None:
        self._waiters.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.close()

    def _ask(self, chunk: bytes) -> list[Any]:
        process = self._idle.get()
        try:
            return results_in(process.ask(chunk))
        except DiedError as death:
            raise ResourceError(
                f"A worker process {death} before its work was done. "
                "The usual cause is too little memory: try fewer --jobs."
            ) from None
        finally:
            self._idle.put(process)
