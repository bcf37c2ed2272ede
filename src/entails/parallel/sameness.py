"""A worker on another machine must have what this one has, or its results could differ."""

import hashlib
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from entails.errors import ResourceError
from entails.proof.signature import VERSION
from entails.resources.checksums import sha256

# Those that decide how a text is read, parsed or scored.
_LIBRARIES = (
    *("chardet", "lxml", "pypdfium2", "python-docx", "mwparserfromhell", "rapidfuzz"),
    *("countryinfo", "lemminflect", "pint", "spacy", "text2num", "z3-solver"),
    *("onnxruntime", "onnxruntime-gpu", "tokenizers", "torch", "transformers"),
)


@dataclass(frozen=True)
class SharedPath:
    """A file or folder that is too large to send. Make it here, and `require` it in the setup."""

    path: Path
    checksum: str | None

    @classmethod
    def of(cls, path: str | Path, compare: bool = True) -> "SharedPath":
        whole = Path(path).absolute()
        return cls(whole, _checksum(whole) if compare else None)

    def require(self) -> None:
        cure = "Put it on a disk that all workers share, or copy it to that path on each."
        try:
            self.path.stat()
            differs = self.checksum is not None and _checksum(self.path) != self.checksum
        except OSError as error:
            raise ResourceError(
                f"A worker cannot read {self.path} ({error.strerror}), and it is not sent. {cure}"
            ) from None
        if differs:
            raise ResourceError(f"A worker's {self.path} differs from the one here. {cure}")


def installation() -> dict[str, str]:
    found = {
        "Python": "{}.{}".format(*sys.version_info),
        # With its code and data, since a clone changes and keeps its version.
        "entails": f"{VERSION} (files {_checksum(Path(__file__).parents[1])[:8]})",
    }
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found


def require_installation(expected: Mapping[str, str]) -> None:
    """A library that only one side has is no difference: work that needs it fails by itself."""
    differences = [
        f"{name} {found} in place of {expected[name]}"
        for name, found in installation().items()
        if expected.get(name, found) != found
    ]
    if differences:
        raise ResourceError(
            f"A worker has {', and '.join(differences)}, so its results could differ. "
            "Install the same versions on every machine."
        )


def _checksum(path: Path) -> str:
    if not path.is_dir():
        return sha256(path)
    names = sorted(file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file())
    kept = (name for name in names if "__pycache__" not in name and "/." not in f"/{name}")
    return hashlib.sha256(
        ascii([(name, sha256(path / name)) for name in kept]).encode()
    ).hexdigest()
