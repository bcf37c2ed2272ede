"""Say which file could not be written, and what to do about it."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from entails.errors import InputError, ResourceError

NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


@contextmanager
def opening(name: str | Path) -> Iterator[None]:
    try:
        with writing(name):
            yield
    except OSError as error:
        raise InputError(f"Cannot write {name}: {error.strerror}.") from error


@contextmanager
def writing(name: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        raise no_room(name, error) from error


def no_room(name: str | Path, error: OSError) -> ResourceError:
    return ResourceError(
        f"Cannot write {name}: {error.strerror}. Make room on the disk, or write elsewhere."
    )
