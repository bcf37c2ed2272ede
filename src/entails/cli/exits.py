"""How a command ends: with a message and an exit status, never a traceback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NoReturn, TextIO

from entails.cli.console import complain, stderr
from entails.errors import EntailsError, InputError


class Status(IntEnum):
    GATE_FAILED = 1
    BAD_INPUT = 2
    FAILURE = 3
    INTERRUPTED = 130  # these are what a shell reports for SIGINT, SIGPIPE and SIGTERM
    PIPE_CLOSED = 141
    TERMINATED = 143


class Terminated(SystemExit):
    """Raised on SIGTERM, so that the command unwinds as it does for Ctrl-C."""


@contextmanager
def exit_statuses() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except KeyboardInterrupt as error:
        _end(Status.INTERRUPTED, "Interrupted.", error)
    except Terminated as error:
        _end(Status.TERMINATED, "Stopped by SIGTERM.", error)
    except BrokenPipeError as error:
        _discard_unwritten(sys.stdout)
        _end(Status.PIPE_CLOSED, "Stopped early: the reader of the output closed the pipe.", error)
    except EntailsError as error:
        status = Status.BAD_INPUT if isinstance(error, InputError) else Status.FAILURE
        _end(status, str(error), error)
    except OSError as error:
        _discard_unwritten(sys.stdout)
        _end(Status.FAILURE, _explained(error), error)
    except Exception as error:
        if os.environ.get("ENTAILS_DEBUG"):
            stderr().print_exception()
        message = f"Internal failure: {error!r}. Set ENTAILS_DEBUG=1 to see where."
        _end(Status.FAILURE, message, error)


def _end(status: Status, message: str, error: BaseException) -> NoReturn:
    """The error's notes say what became of the work."""
    try:
        for line in (message, *getattr(error, "__notes__", ())):
            complain(line)
    except OSError:  # standard error may go to the same closed pipe or full disk
        _discard_unwritten(sys.stderr)
    sys.exit(status)


def _explained(error: OSError) -> str:
    from entails.formats.output.faults import NO_ROOM, no_room

    return str(no_room(error.filename or "the output", error) if error.errno in NO_ROOM else error)


def _discard_unwritten(stream: TextIO) -> None:
    # Python flushes the stream as it exits, which would fail again and change the status.
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
