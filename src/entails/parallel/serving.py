"""What runs inside a worker: take a chunk from standard input, and answer on standard output."""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import IO

from entails.errors import EntailsError
from entails.garbage import collect_less_often
from entails.parallel.messages import receive, send


def serve() -> None:
    collect_less_often()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, requests), daemon=True).start()
    setup = requests.get()
    work = cache(lambda: pickle.loads(setup)())
    while True:
        chunk = requests.get()
        answer: list[object] | Exception
        try:
            answer = list(work()(pickle.loads(chunk)))
        except Exception as error:
            answer = _portable(error)
        with suppress(BrokenPipeError):  # `_listen` is about to end this process
            send(answers, pickle.dumps(answer))


def _listen(pipe: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, even by `kill -9`, so no worker outlives it."""
    try:
        while True:
            requests.put(receive(pipe))
    finally:
        os._exit(0)


def _portable(error: Exception) -> Exception:
    """Not every library's errors can be unpickled, and no traceback can."""
    if isinstance(error, EntailsError):
        return error
    if os.environ.get("ENTAILS_DEBUG"):
        traceback.print_exception(error)
    return RuntimeError(f"In a worker: {error!r}")
