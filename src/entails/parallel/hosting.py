"""What runs inside a Dask worker: it keeps a process for each run, and hands it the chunks.

The work is not done in the worker itself. A process can be stopped in the middle of a chunk, gives
all of its memory back, and takes nobody else's tasks with it if it crashes. And the work need not
be safe across threads, as PDFium is not.
"""

import asyncio
import pickle
import threading
from contextlib import suppress
from typing import Any

from distributed import Reschedule, get_worker

from entails.errors import ResourceError
from entails.parallel.process import DiedError, WorkerProcess, threads_for_each
from entails.parallel.sameness import require_installation

_ATTEMPTS = 3
_ASK_AGAIN = 1.0  # seconds between asking the scheduler whether a run goes on

_hosts: dict[tuple[str, str], "_Host"] = {}  # by worker and run: workers can share a process
_hosts_lock = threading.Lock()


def answer(run: str, setup: bytes, chunk: bytes) -> tuple[str, bytes]:
    """The worker's address, and its answer. `run` is the key of the task that gave `setup`."""
    worker = get_worker()
    try:
        with _hosts_lock:
            if (host := _hosts.get((worker.address, run))) is None:
                host = _hosts[worker.address, run] = _Host(worker, run, setup)
        return worker.address, host.ask(chunk)
    except ResourceError as error:
        # Not raised: Dask logs the arguments of a task that fails, and they hold users' text.
        return worker.address, pickle.dumps(error)


class _Host:
    def __init__(self, worker: Any, run: str, setup: bytes) -> None:
        expected, work = pickle.loads(setup)
        require_installation(expected)
        cores = min(worker.state.nthreads, threads_for_each(1))
        # joblib's count of the cores, which the model goes by, obeys this variable.
        self._process = WorkerProcess(work, cores, {"LOKY_MAX_CPU_COUNT": str(cores)})
        self._turn = threading.Lock()
        self._ended = False
        worker.loop.add_callback(self._end_with_run, worker, run)

    def ask(self, chunk: bytes) -> bytes:
        with self._turn:
            for _ in range(_ATTEMPTS):
                try:
                    return self._process.ask(chunk)
                except (DiedError, ResourceError) as error:
                    if self._ended:
                        raise Reschedule from None  # only a chunk that is still wanted comes back
                    death = error
        raise ResourceError(
            f"A worker's process died {_ATTEMPTS} times on the same chunk; the last time it "
            f"{death}. The usual cause is too little memory: run fewer workers on that machine."
        )

    async def _end_with_run(self, worker: Any, run: str) -> None:
        """The scheduler forgets a client's tasks however the client ends, even by `kill -9`."""
        try:
            with suppress(OSError):  # the scheduler is gone
                while (await worker.scheduler.get_task_status(keys=[run]))[run]:
                    await asyncio.sleep(_ASK_AGAIN)
        finally:
            with _hosts_lock:
                del _hosts[worker.address, run]
            self._ended = True
            self._process.close()
