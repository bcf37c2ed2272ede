"""A checkpoint of any architecture, whatever its files are called."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from entails.resources import cache_folder, cached, find_checkpoint
from entails.resources.checkpoints import HubCheckpoint, LocalCheckpoint, explained_hub_errors

CONFIG = "config.json"
_SETTINGS = (".json", ".txt", ".model", ".spm")  # of the model and its tokenizer; never code
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")  # the first that there is


class AnyLocalCheckpoint(LocalCheckpoint):
    def files(self) -> Sequence[str]:
        return _needed(_files_in(self.path))

    def outline(self) -> tuple[Path, list[str]]:
        """Its configuration, and the names of the files that make the model."""
        return self.path / CONFIG, list(self.files())


class AnyHubCheckpoint(HubCheckpoint):
    def folder(self) -> Path:
        return cached(f"{self._cache_name}/{self.revision}-torch", self._download)

    def outline(self) -> tuple[Path, list[str]]:
        """As for a folder. The weights are not downloaded."""
        fetched = cache_folder() / self._cache_name / self.revision
        if fetched.is_dir():  # by another engine, and perhaps for use offline
            return fetched / CONFIG, _files_in(fetched)
        folder = cached(f"{self._cache_name}/{self.revision}-outline", self._download_outline)
        return folder / CONFIG, (folder / "files").read_text(encoding="utf-8").splitlines()

    def _download_outline(self, folder: Path) -> None:
        from huggingface_hub import list_repo_files

        with explained_hub_errors(self.repository):
            files = _needed(list_repo_files(self.repository, revision=self.revision))
        (folder / "files").write_text("\n".join(files), encoding="utf-8")
        self._fetch([file for file in files if file == CONFIG], folder)

    def _download(self, folder: Path) -> None:
        self._fetch(self.outline()[1], folder)

    def _fetch(self, files: list[str], folder: Path) -> None:
        from huggingface_hub import hf_hub_download

        with explained_hub_errors(self.repository):
            for file in files:
                hf_hub_download(self.repository, file, revision=self.revision, local_dir=folder)
        shutil.rmtree(folder / ".cache", ignore_errors=True)


def find_any_checkpoint(name_or_folder: str | Path) -> AnyLocalCheckpoint | AnyHubCheckpoint:
    folder = Path(name_or_folder).expanduser()
    if str(name_or_folder) and folder.is_dir():
        return AnyLocalCheckpoint(folder.resolve())
    find_checkpoint(name_or_folder)  # refuses what is not a name
    return AnyHubCheckpoint(str(name_or_folder))


def _files_in(folder: Path) -> list[str]:
    return [path.name for path in folder.iterdir() if path.is_file()]


def _needed(files: list[str]) -> list[str]:
    top = sorted(file for file in files if "/" not in file)
    weights = ([file for file in top if Path(file).match(pattern)] for pattern in _WEIGHTS)
    return [*(file for file in top if file.endswith(_SETTINGS)), *next(filter(None, weights), [])]
