"""What goes between a worker and the process that gave it work. Each message is a pickle."""

import pickle
from typing import IO, Any


def send(pipe: IO[bytes], message: bytes) -> None:
    # Pickled again, so that a message that cannot be unpickled still leaves the pipe in step.
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """`EOFError` means that the other side has ended."""
    try:
        return bytes(pickle.load(pipe))
    except pickle.UnpicklingError as error:  # it ended in the middle of a message
        raise EOFError from error


def results_in(answer: bytes, worker: str | None = None) -> list[Any]:
    """An answer holds a chunk's results, or the error that stopped them."""
    results: list[Any] | Exception = pickle.loads(answer)
    if isinstance(results, Exception):
        if worker:
            results.add_note(f"This happened on the cluster's worker {worker}.")
        raise results
    return results
