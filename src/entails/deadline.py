"""A time limit for the work in hand. Long loops look at it, and stop with an error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from entails.errors import EntailsError

_END: ContextVar[float] = ContextVar("deadline", default=float("inf"))


class DeadlineError(EntailsError):
    pass


@contextmanager
def until(end: float) -> Iterator[None]:
    """`end` is on the clock of `time.monotonic`."""
    token = _END.set(end)
    try:
        yield
    finally:
        _END.reset(token)


def stop_if_late() -> None:
    if time.monotonic() > _END.get():
        raise DeadlineError("The deadline passed before there was a verdict.")
