"""How a command ends: with a message and an exit status, never a traceback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from entails.cli.console import complain, stderr
from entails.errors import EntailsError, InputError


class Status(IntEnum):
    GATE_FAILED = 1
    BAD_INPUT = 2
    FAILURE = 3
    INTERRUPTED = 130  # these two are what a shell reports for SIGINT and SIGPIPE
    PIPE_CLOSED = 141


@contextmanager
def exit_statuses() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except KeyboardInterrupt:
        complain("Interrupted.")
        sys.exit(Status.INTERRUPTED)
    except BrokenPipeError:
        _discard_unwritten_output()
        sys.exit(Status.PIPE_CLOSED)
    except EntailsError as error:
        complain(str(error))
        sys.exit(Status.BAD_INPUT if isinstance(error, InputError) else Status.FAILURE)
    except OSError as error:
        complain(str(error))
        _discard_unwritten_output()
        sys.exit(Status.FAILURE)
    except Exception as error:
        if os.environ.get("ENTAILS_DEBUG"):
            stderr().print_exception()
        complain(f"Internal failure: {error!r}. Set ENTAILS_DEBUG=1 to see where.")
        sys.exit(Status.FAILURE)


def _discard_unwritten_output() -> None:
    # Python flushes standard output as it exits, which would fail again and change the status.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
