"""The index file: its tables, its version, and what can be wrong with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from entails.errors import EntailsError, InputError, ResourceError

# Raise this whenever the tables change, or `terms.keys` spells a word differently.
VERSION = 1
_APPLICATION = int.from_bytes(b"entl")
_PATIENCE = 60  # seconds to wait for another process's write
_TABLES = (
    """CREATE TABLE documents (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, digest TEXT NOT NULL,
        page_starts TEXT NOT NULL, text TEXT NOT NULL)""",
    """CREATE TABLE passages (
        id INTEGER PRIMARY KEY, document INTEGER NOT NULL,
        start INTEGER NOT NULL, stop INTEGER NOT NULL)""",
    "CREATE INDEX passages_by_document ON passages (document)",
    # A row has the id of its passage.
    """CREATE VIRTUAL TABLE words USING fts5(keys, tokenize = "unicode61 tokenchars '._'")""",
)
_ANOTHER = "Build a new index under another name."


class UnusableIndexError(InputError):
    """The fault is in the index, and not in a row that was being worked on."""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One unchanging view of the index."""
    if not path.exists():
        raise UnusableIndexError(f"There is no index {path}. Build it with `entails index`.")
    # Not "ro": a reader that is allowed to write undoes the half of a write that was killed.
    with _connected(path, "rw") as database:
        database.execute("BEGIN")
        if _is_blank(database, path) or not count_documents(database):
            raise UnusableIndexError(f"{path} has no documents. Add some with `entails index`.")
        yield database


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """The index, made if there is none. Change it only inside a `transaction`."""
    with _connected(path, "rwc") as database:
        if not _is_blank(database, path):
            _check_pages(database, path)
        with transaction(database):
            # Asked under the lock, as another process may be making the same index.
            if not _setting(database, "application_id"):
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
                database.execute(f"PRAGMA user_version = {VERSION}")
                for statement in _TABLES:
                    database.execute(statement)
        yield database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def count_documents(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM documents").fetchone()[0])


@contextmanager
def _connected(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    # The journal stays SQLite's default one: a write-ahead log needs a folder that readers can
    # write to, and makes the index three files.
    if path.exists() and not path.is_file():
        raise UnusableIndexError(f"{path} is not a regular file, and an index is one file.")
    address = f"{path.absolute().as_uri()}?mode={mode}"
    try:
        connection = sqlite3.connect(address, timeout=_PATIENCE, isolation_level=None, uri=True)
        with closing(connection):
            yield connection
    except sqlite3.Error as error:
        raise _explained(error, path) from error


def _is_blank(database: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is empty. One that is neither that nor an index of ours is refused."""
    if _setting(database, "application_id") != _APPLICATION:
        # Looked at again because another process may have made the index meanwhile.
        if not path.stat().st_size:
            return True
        if _setting(database, "application_id") != _APPLICATION:
            raise _foreign(path)
    version = _setting(database, "user_version")
    if version != VERSION:
        cure = "Upgrade entails." if version > VERSION else _ANOTHER
        raise UnusableIndexError(
            f"{path} is an index of format {version}, and this version of entails reads "
            f"format {VERSION}. {cure}"
        )
    return False


def _check_pages(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _damaged(path, "its pages are inconsistent")


def _setting(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


def _foreign(path: Path) -> UnusableIndexError:
    return UnusableIndexError(
        f"{path} is not an index made by `entails index`, or its start is damaged. "
        "It was left as it is. Give the name of an index, or a new name to build one."
    )


def _damaged(path: Path, cause: object) -> UnusableIndexError:
    return UnusableIndexError(f"{path} is damaged ({cause}). {_ANOTHER}")


def _explained(error: sqlite3.Error, path: Path) -> EntailsError:
    code = getattr(error, "sqlite_errorcode", 0)
    if "no such module" in str(error):
        return ResourceError("This Python's SQLite lacks FTS5. Use a Python build that has it.")
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        return UnusableIndexError(
            f"A write to {path} was interrupted, and cannot be undone in a read-only place. "
            f"Copy it with {path.name}-journal to a folder that you can write to, and use it there."
        )
    match code & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return _foreign(path)
        case sqlite3.SQLITE_BUSY:
            return ResourceError(f"Another process keeps {path} locked. Try again when it is done.")
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return UnusableIndexError(
                f"Cannot use {path}: {error}. Check that its folder exists, and the permissions."
            )
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return ResourceError(f"Cannot use {path}: {error}. Check the space on its disk.")
    return _damaged(path, error)
