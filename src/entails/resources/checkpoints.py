"""The files of an NLI model: from the Hugging Face Hub by name, or from a folder."""

import hashlib
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from entails.errors import InputError, ResourceError
from entails.resources.cache import cached
from entails.resources.checksums import require_checksum, sha256
from entails.resources.pins import PINS

FILES = ("config.json", "tokenizer.json", "model.safetensors")
_NEEDS = f"A model is a DeBERTa-v3 NLI checkpoint with the files {', '.join(FILES)}."
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)


class Checkpoint(Protocol):
    @property
    def name(self) -> str:
        """The model's name without its owner or path."""

    @property
    def revision(self) -> str:
        """Hexadecimal digits that identify the contents of the files."""

    def folder(self) -> Path:
        """The folder that holds the files, downloaded if need be."""


def find_checkpoint(name_or_folder: str | Path) -> Checkpoint:
    """The checkpoint that the user means. Nothing is downloaded or read yet."""
    name = str(name_or_folder)
    if name in PINS:
        return HubCheckpoint(name, PINS[name].commit, PINS[name].checksums)
    folder = Path(name).expanduser()
    if name and folder.is_dir():
        if missing := [file for file in FILES if not (folder / file).is_file()]:
            raise InputError(f"The model folder {folder} lacks {', '.join(missing)}. {_NEEDS}")
        return LocalCheckpoint(folder.resolve())
    if _HUB_NAME.fullmatch(name):
        return HubCheckpoint(name)
    raise InputError(
        f"The model {name!r} is neither a folder nor a Hugging Face name (owner/model). "
        f"These are known to work: {', '.join(PINS)}."
    )


@dataclass
class LocalCheckpoint:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    @cached_property
    def revision(self) -> str:
        # Contents, not dates: a retrained model must get a new graph and a copied one must not.
        try:
            checksums = "".join(sha256(self.path / file) for file in self.files())
        except OSError as error:
            raise InputError(f"Cannot read the model in {self.path}: {error}.") from error
        return hashlib.sha256(checksums.encode()).hexdigest()

    def files(self) -> Sequence[str]:
        return FILES

    def folder(self) -> Path:
        return self.path


@dataclass
class HubCheckpoint:
    repository: str
    commit: str | None = None
    checksums: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @cached_property
    def revision(self) -> str:
        """The pinned commit, or else the one that was the latest on first use."""
        if self.commit:
            return self.commit
        return (cached(f"{self._cache_name}/first-use", self._pin_latest) / "commit").read_text()

    def folder(self) -> Path:
        return cached(f"{self._cache_name}/{self.revision}", self._download)

    @property
    def _cache_name(self) -> str:
        return f"checkpoints/{self.repository}"

    def _pin_latest(self, folder: Path) -> None:
        from huggingface_hub import model_info

        with explained_hub_errors(self.repository):
            commit = model_info(self.repository).sha
        (folder / "commit").write_text(str(commit))

    def _download(self, folder: Path) -> None:
        from huggingface_hub import hf_hub_download

        for file in FILES:
            with explained_hub_errors(self.repository):
                hf_hub_download(self.repository, file, revision=self.revision, local_dir=folder)
            if self.checksums:
                require_checksum(folder / file, self.checksums[file])
        shutil.rmtree(folder / ".cache", ignore_errors=True)  # The client's own locks and notes.


@contextmanager
def explained_hub_errors(repository: str) -> Iterator[None]:
    from huggingface_hub import errors

    try:
        yield
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise InputError(
            f"The model {repository} is neither a folder nor a model that Hugging Face lets you "
            "download. Check the spelling; for a private or gated model, set HF_TOKEN."
        ) from error
    except errors.RemoteEntryNotFoundError as error:
        raise InputError(f"The model {repository} lacks a file. {_NEEDS}") from error
    except Exception as error:  # The client passes on the errors of whichever transport it uses.
        raise ResourceError(
            f"Cannot download the model {repository}: {error}\n"
            "Check the connection and the free disk space, or run `entails fetch` on another "
            "machine and point ENTAILS_CACHE at a copy of its cache."
        ) from error
