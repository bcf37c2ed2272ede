import shutil
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from huggingface_hub import errors

from entails.errors import InputError, ResourceError
from entails.resources import DEFAULT_MODEL, find_checkpoint
from entails.resources.checkpoints import FILES


@pytest.fixture
def hub(empty_cache, monkeypatch):
    """A Hub on which every file holds the name of its commit."""

    def download(repository, file, revision, local_dir):
        (local_dir / file).write_text(revision)

    hub = SimpleNamespace(
        info=Mock(return_value=SimpleNamespace(sha="aaaa")), download=Mock(side_effect=download)
    )
    monkeypatch.setattr("huggingface_hub.model_info", hub.info)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", hub.download)
    return hub


def model_folder(path, files=FILES):
    path.mkdir()
    for file in files:
        (path / file).write_text(file)
    return path


def test_a_pinned_model_with_other_contents_is_discarded(hub, empty_cache):
    with pytest.raises(ResourceError, match="SHA-256"):
        find_checkpoint(DEFAULT_MODEL).folder()
    assert not list(empty_cache.rglob("config.json"))
    hub.info.assert_not_called()


def test_another_model_keeps_its_first_commit_and_then_needs_no_network(hub):
    folder = find_checkpoint("someone/model").folder()
    assert (folder / "model.safetensors").read_text() == "aaaa"

    hub.info.side_effect = hub.download.side_effect = ConnectionError("offline")
    again = find_checkpoint("someone/model")
    assert (again.name, again.revision, again.folder()) == ("model", "aaaa", folder)


@pytest.mark.parametrize(
    ("failure", "expected", "message"),
    [
        (ConnectionError("no route"), ResourceError, r"no route\n.*entails fetch"),
        (errors.RepositoryNotFoundError("404", response=Mock()), InputError, "spelling"),
        (errors.RemoteEntryNotFoundError("404", response=Mock()), InputError, "safetensors"),
    ],
)
def test_a_failed_download_is_explained(hub, failure, expected, message):
    hub.download.side_effect = failure
    with pytest.raises(expected, match=message):
        find_checkpoint("someone/model").folder()


@pytest.mark.parametrize("name", ["", "large", "./missing", "../up/model", "/no/such/folder"])
def test_a_name_that_is_neither_folder_nor_model_is_refused(name):
    with pytest.raises(InputError, match="neither a folder nor"):
        find_checkpoint(name)


def test_a_folder_names_the_files_that_it_lacks(tmp_path):
    with pytest.raises(InputError, match=r"lacks model\.safetensors"):
        find_checkpoint(model_folder(tmp_path / "model", ["config.json", "tokenizer.json"]))


def test_a_folders_revision_follows_its_contents_not_its_place(tmp_path):
    original = model_folder(tmp_path / "original")
    copy = shutil.copytree(original, tmp_path / "copy")
    assert find_checkpoint(copy).revision == find_checkpoint(original).revision
    (copy / "model.safetensors").write_text("retrained")
    assert find_checkpoint(copy).revision != find_checkpoint(original).revision
