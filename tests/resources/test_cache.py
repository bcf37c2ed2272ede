import errno
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from entails.errors import ResourceError
from entails.resources import cache_folder, cached

# Starts to fill the folder, says so, and finishes when its standard input closes.
SLOW_FILL = """
import sys
from entails.resources import cached

def fill(folder):
    (folder / "first half").touch()
    print("filling", flush=True)
    sys.stdin.read()
    (folder / "second half").touch()

print("started", flush=True)
print(sorted(file.name for file in cached("thing", fill).iterdir()))
"""


def start_process():
    process = subprocess.Popen(
        [sys.executable, "-c", SLOW_FILL], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    assert process.stdout.readline() == "started\n"
    return process


def write_file(folder):
    (folder / "file").touch()


def names(folder):
    return sorted(entry.name for entry in folder.iterdir())


def test_the_variable_overrides_the_users_cache_folder(empty_cache, monkeypatch):
    assert cache_folder() == empty_cache
    monkeypatch.delenv("ENTAILS_CACHE")
    assert cache_folder() == Path(platformdirs.user_cache_dir("entails"))


def test_a_folder_that_exists_is_used_without_a_lock_or_a_write(empty_cache):
    (empty_cache / "thing").mkdir(parents=True)
    assert cached("thing", write_file) == empty_cache / "thing"
    assert list(empty_cache.rglob("*")) == [empty_cache / "thing"]


def test_ctrl_c_leaves_nothing_half_written(empty_cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", interrupted)
    assert not list(empty_cache.rglob("half"))
    assert names(cached("thing", write_file)) == ["file"]


def test_a_killed_process_neither_blocks_nor_taints_the_next(empty_cache):
    with start_process() as process:
        assert process.stdout.readline() == "filling\n"
        process.kill()
        process.wait()
    assert names(cached("thing", write_file)) == ["file"]


def test_of_two_processes_one_fills_and_both_see_the_whole_folder(empty_cache):
    first = start_process()
    assert first.stdout.readline() == "filling\n"
    second = start_process()
    assert not (empty_cache / "thing").exists()
    for process in (first, second):
        assert process.communicate()[0] == "['first half', 'second half']\n"


def test_a_full_disk_is_explained(empty_cache):
    def no_space(folder):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ResourceError, match=r"No space left.*ENTAILS_CACHE"):
        cached("thing", no_space)


def test_a_cache_that_cannot_be_created_is_explained(empty_cache):
    empty_cache.write_text("a file, not a folder")
    with pytest.raises(ResourceError, match="ENTAILS_CACHE"):
        cached("thing", write_file)
