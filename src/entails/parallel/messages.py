"""What goes through the pipes between a worker and the process that started it."""

import pickle
from typing import IO


def send(pipe: IO[bytes], message: object) -> None:
    # Pickled twice, so that a message that cannot be unpickled still leaves the pipe in step.
    pickle.dump(pickle.dumps(message), pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """The next message, still pickled. `EOFError` means that the other side has ended."""
    try:
        return bytes(pickle.load(pipe))
    except pickle.UnpicklingError as error:  # it ended in the middle of a message
        raise EOFError from error
