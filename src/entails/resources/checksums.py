"""Checksums of downloaded files."""

import hashlib
from pathlib import Path

from entails.errors import ResourceError


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def require_checksum(path: Path, expected: str) -> None:
    found = sha256(path)
    if found != expected:
        raise ResourceError(
            f"The download of {path.name} has SHA-256 {found}, not the pinned {expected}, "
            "and was discarded. Try again; if that fails too, a proxy or mirror is altering it."
        )
