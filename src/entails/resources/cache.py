"""The cache: folders that appear whole or not at all, and never change afterwards."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs

from entails.errors import ResourceError


def cache_folder() -> Path:
    """Where downloads are kept: `ENTAILS_CACHE`, or else the user's cache folder."""
    chosen = os.environ.get("ENTAILS_CACHE") or platformdirs.user_cache_dir("entails")
    return Path(chosen).expanduser().absolute()


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`. If it is missing, `fill` writes it into an empty folder first.

    A folder that exists is returned without a lock or a write, so a full cache can be read-only.
    """
    folder = cache_folder() / name
    try:
        if not folder.is_dir():
            _create(folder, fill)
    except OSError as error:
        raise ResourceError(
            f"Cannot add {name} to the cache in {cache_folder()}: {error}. "
            "Set ENTAILS_CACHE to a writable folder with free space, "
            "or to a copy of a cache that `entails fetch` has filled."
        ) from error
    return folder


def _create(folder: Path, fill: Callable[[Path], None]) -> None:
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if folder.is_dir():  # Another process made it while we waited.
            return
        partial = Path(f"{folder}.partial")
        shutil.rmtree(partial, ignore_errors=True)  # A killed process leaves one behind.
        partial.mkdir()
        try:
            fill(partial)
            partial.rename(folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
