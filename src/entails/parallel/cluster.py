"""The workers of a Dask cluster, as the machine that gives them work sees them."""

import asyncio
import logging
import operator
import pickle
import pkgutil
import threading
import time
import uuid
import warnings
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import CancelledError, wait
from contextlib import contextmanager, suppress
from typing import Any

import dask.config
import distributed
from dask.task_spec import Task
from dask.utils import parse_timedelta
from distributed.comm.addressing import get_address_host_port

from entails.errors import EntailsError, InputError, ResourceError
from entails.parallel.messages import results_in
from entails.parallel.process import CLOSED
from entails.parallel.sameness import installation

# Tasks hold only names and bytes. So the scheduler needs no entails, and a worker without it
# fails a task, where it would otherwise drop its connection over a message that it cannot read.
_ANSWER = "entails.parallel.hosting:answer"
_LOOK_AGAIN = 1.0  # seconds between looks at which workers there are


class ClusterPool:
    """Connects when it is first asked, and again after the scheduler was lost."""

    def __init__(self, setup: bytes, address: str) -> None:
        try:
            get_address_host_port(address)
        except ValueError:
            raise InputError(
                f"{address!r} is not a scheduler's address, such as tcp://HOST:8786."
            ) from None
        self._address, self._setup = address, pickle.dumps((installation(), setup))
        self._run: _Run | None = None
        self._closed = False
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return max(1, len(self._run.workers) if self._run else 0)

    def submit(self, chunk: bytes) -> "_Chunk":
        with self._lock:
            if self._closed:
                raise ResourceError(CLOSED)
            if self._run is None or self._run.is_over:
                self._disconnect()
                self._run = _Run(self._address, self._setup)
            return self._run.submit(chunk)

    def close(self) -> None:
        self._closed = True
        self._disconnect()

    def _disconnect(self) -> None:
        if self._run:
            # The scheduler then forgets the run's tasks, and each worker ends its process.
            _hang_up(self._run.client)


class _Run:
    """One connection to the scheduler."""

    def __init__(self, address: str, setup: bytes) -> None:
        self.address = address
        self.patience = float(parse_timedelta(dask.config.get("distributed.comm.timeouts.connect")))
        self.workers: list[str] = []
        self._looked = float("-inf")
        self._unfinished: list[_Chunk] = []
        self.client = _connect(address, self.patience)
        self._key = f"entails-setup-{uuid.uuid4().hex}"
        with self.explaining():
            # A task, and not scattered data, so that it is not lost with a worker.
            self._setup = self._submit(bytes, setup, key=self._key)

    @property
    def is_over(self) -> bool:
        return self.client.status != "running" or self._setup.status in ("cancelled", "error")

    def submit(self, chunk: bytes) -> "_Chunk":
        with self.explaining():
            self.look()
            # Left to itself, Dask would favour the worker that holds the setup, and count each of
            # its threads as free, though a worker does one chunk at a time.
            self._unfinished = [each for each in self._unfinished if not each.done()]
            load = Counter(each.worker for each in self._unfinished)
            worker = min(self.workers, key=load.__getitem__, default=None)
            task = self._submit(
                operator.call,
                *(Task(None, pkgutil.resolve_name, _ANSWER), self._key, self._setup, chunk),
                key=f"entails-{uuid.uuid4().hex}",
                workers=worker,
                allow_other_workers=worker is not None,
            )
            self._unfinished.append(pending := _Chunk(self, task, worker))
            return pending

    def look(self) -> None:
        if time.monotonic() - self._looked >= _LOOK_AGAIN and not self.is_over:
            self.workers = list(self.client.nthreads())
            self._looked = time.monotonic()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except EntailsError:
            raise
        except Exception as error:
            raise ResourceError(self._explained(error)) from error

    def _explained(self, error: Exception) -> str:
        if isinstance(error, distributed.KilledWorker):
            return (
                f"{error.allowed_failures + 1} workers of the cluster died on the same chunk, the "
                f"last being {error.last_worker.address}. The usual cause is too little memory: "
                "see their logs."
            )
        if isinstance(error, ImportError):
            return (
                f"A worker of the cluster at {self.address} lacks this version of entails "
                f"({error}). Install it on every worker."
            )
        if isinstance(error, OSError | CancelledError) or self.client.status != "running":
            return f"The scheduler at {self.address} was lost, or cancelled the work."
        return f"The cluster at {self.address} failed: {error!r}"

    def _submit(self, *call: object, **options: object) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")  # a large document, sent once
            return self.client.submit(*call, **options)


class _Chunk:
    def __init__(self, run: _Run, task: Any, worker: str | None) -> None:
        self._run, self._task, self.worker = run, task, worker
        # Not `task.result()`: it waits for ever once the workers are gone, and with a timeout it
        # would break off a long download.
        self._answer = asyncio.run_coroutine_threadsafe(self._fetch(), run.client.loop.asyncio_loop)

    def done(self) -> bool:
        return self._answer.done()

    def result(self) -> list[Any]:
        run, last_seen = self._run, time.monotonic()
        with run.explaining():
            while not wait([self._answer], _LOOK_AGAIN).done:
                if run.client.status != "running":
                    raise CancelledError
                run.look()
                if run.workers:
                    last_seen = time.monotonic()
                elif time.monotonic() - last_seen >= run.patience:
                    raise ResourceError(
                        f"The cluster at {run.address} has had no workers for {run.patience:g} "
                        f"seconds. Start some with: dask worker {run.address}"
                    )
            worker, answer = self._answer.result()
        return results_in(answer, worker)

    def cancel(self) -> None:
        with suppress(RuntimeError):  # the connection is closed, which has cancelled it
            self._task.release()

    async def _fetch(self) -> tuple[str, bytes]:
        try:
            worker, answer = await self._run.client.gather(self._task, asynchronous=True)
            return worker, answer
        finally:
            self.cancel()  # the cluster need not keep it


def _connect(address: str, patience: float) -> Any:
    # In two steps, to close one that fails to start: left open, it holds up the exit for a minute.
    client: Any = object.__new__(distributed.Client)
    try:
        # Not the default: the user's own Dask work must not go to this cluster.
        client.__init__(address, timeout=patience, set_as_default=False)
        return client
    except BaseException as error:  # a bad certificate or setting raises one of many kinds
        with suppress(AttributeError):  # it failed before there was anything to close
            _hang_up(client)
        if not isinstance(error, Exception):
            raise
        cause = str(error.__cause__ or error).rpartition(">: ")[2] or "no answer"
        raise ResourceError(
            f"Cannot reach a Dask scheduler at {address} ({cause}). Check the address, that "
            "`dask scheduler` runs there, and for tls:// the certificates."
        ) from error


def _hang_up(client: Any) -> None:
    # A client that is trying to reconnect logs a long traceback when it is closed.
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        with suppress(OSError):
            client.close()
    finally:
        log.disabled = was_disabled
