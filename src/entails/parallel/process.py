"""One worker process, as its parent sees it.

Each has pipes of its own. The pools of `multiprocessing` and loky share one queue, and hang if a
worker dies while writing to it; their workers also outlive a parent that is killed.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from entails.errors import InputError, ResourceError
from entails.parallel.messages import receive, send

# The user's script is never imported, so it needs no `if __name__ == "__main__"`.
_COMMAND = "-P", "-c", "from entails.parallel.serving import serve; serve()"
_THREAD_LIMITS = "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"
CLOSED = "The workers have been closed. Load the engine again."


class DiedError(Exception):
    """The message says how: "was killed by signal 9"."""


def threads_for_each(jobs: int) -> int:
    """A worker's share of the cores that this process may use."""
    from joblib import cpu_count

    if type(jobs) is not int or jobs < 1:
        raise InputError(f"The number of jobs must be a whole number from 1 up, not {jobs!r}.")
    return max(1, int(cpu_count()) // jobs)


class WorkerProcess:
    """Starts when it is first asked, and again after it has died. One thread may ask at a time."""

    def __init__(self, setup: bytes, threads: int, variables: Mapping[str, str] = {}) -> None:
        self._setup, self._folder = setup, Path.cwd()  # the setup may hold relative paths
        self._environment = {
            **dict.fromkeys(_THREAD_LIMITS, str(threads)),
            **os.environ,
            **variables,
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        }
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.Lock()

    def ask(self, chunk: bytes) -> bytes:
        process, is_new = self._running()
        requests, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        try:
            if is_new:
                send(requests, self._setup)
            send(requests, chunk)
            return receive(answers)
        except (EOFError, OSError):
            raise _died(self._end()) from None

    def close(self) -> None:
        self._closed = True
        self._end()

    def _running(self) -> tuple[subprocess.Popen[bytes], bool]:
        with self._lock:
            if self._closed:
                raise ResourceError(CLOSED)
            if self._process:
                return self._process, False
            self._process = subprocess.Popen(
                [sys.executable, *_COMMAND],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self._folder,
                env=self._environment,
                start_new_session=True,  # Ctrl-C is for the parent, which stops its workers
            )
            return self._process, True

    def _end(self) -> int | None:
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return None
        with suppress(OSError), process:  # closes the pipes
            process.kill()
        return process.wait()


def _died(status: int | None) -> DiedError:
    how = f"was killed by signal {-status}" if status and status < 0 else f"exited with {status}"
    return DiedError(how)
