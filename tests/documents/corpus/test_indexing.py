import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

import entails
from entails import InputError
from entails.documents.corpus import candidates, database
from entails.documents.terms import keys, terms
from entails.formats.documents import Document

FERRY = Document("ferry", "The ferry leaves at noon.")


@pytest.fixture
def index(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "corpus.db"


def found(index, words):
    with database.reading(index) as connection:
        rows = candidates.candidates(connection, terms(words, None), 10)
        return [candidates.document(connection, each).name for each in rows]


def counts(done):
    return done.added, done.replaced, done.unchanged, done.documents


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_a_second_run_adds_keeps_and_replaces(index):
    entails.index([FERRY, Document("bus", "The bus is red.")], index)
    done = entails.index([FERRY, Document("bus", "A tram."), Document("van", "A van.")], index)
    assert counts(done) == (1, 1, 1, 3)
    assert [found(index, word) for word in ("ferry", "red", "tram")] == [["ferry"], [], ["bus"]]
    assert list(index.parent.iterdir()) == [index]


def test_two_documents_with_one_id_are_an_error_and_the_first_is_kept(index):
    rows = [FERRY, FERRY, Document("ferry", "It sank.")]
    for expected in ((1, 0, 1, 1), (0, 0, 2, 1)):
        done = entails.index(rows, index)
        assert counts(done) == expected
        assert [(row.id, "same id" in row.error) for row in done.errors] == [("ferry", True)]
    assert found(index, "sank") == []


def test_a_folder_is_the_same_however_it_is_spelled_and_may_hold_the_index(index):
    (index.parent / "a.md").write_text(FERRY.text)
    entails.index(".", index)
    done = entails.index([index.parent, f"../{index.parent.name}/a.md"], index)
    assert (counts(done), done.errors) == ((0, 0, 2, 1), [])
    assert found(index, "ferry") == ["a.md"]


def test_what_cannot_be_indexed_is_reported_and_the_rest_kept(index):
    scan = Document("scan\udcff", "Page one.", warnings=("Page 2 has no text.",))
    done = entails.index(["missing.txt", Document("rule", "---"), scan], index)
    assert [row.id for row in done.errors] == ["missing.txt", "rule"]
    assert (done.documents, done.warnings) == (1, ["scan\\udcff: Page 2 has no text."])


def test_the_words_of_the_query_language_are_plain_words(index):
    entails.index([FERRY, Document("near", "Keys near the door.")], index)
    assert found(index, 'NEAR("x" y) keys: -z* ^ AND NOT _ (') == ["near"]


def test_the_stored_spelling_of_words_belongs_to_the_format():
    stored = keys("The three ferries didn't carry 1,200 passengers or 4.5 tonnes on May 2nd")
    expected = ["3", "ferr", "carr", "1200", "passen", "4.5", "tonn", "2"]
    assert (database.VERSION, stored) == (1, expected), "Raise VERSION: old indexes will not match."


def _newer(path):
    entails.index(FERRY, path)
    execute(path, "PRAGMA user_version = 99")


def _cut_short(path):
    entails.index(FERRY, path)
    os.truncate(path, path.stat().st_size // 2)


def _overwritten(path):
    entails.index(FERRY, path)
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * (len(content) - 4096))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path.write_text("My notes. " * 100), "not an index"),
        (lambda path: path.write_text("x"), "not an index"),
        (lambda path: execute(path, "CREATE TABLE documents (name)"), "not an index"),
        (_newer, "Upgrade entails"),
        (_cut_short, "damaged"),
        (_overwritten, "damaged"),
    ],
)
def test_a_file_that_is_no_usable_index_is_refused_and_left_alone(index, make, message):
    make(index)
    before = index.read_bytes()
    with pytest.raises(InputError, match=message):
        entails.index(Document("bus", "The bus is red."), index)
    with pytest.raises(InputError, match=message):
        found(index, "ferry")
    assert index.read_bytes() == before


def test_a_missing_or_empty_index_is_an_error_and_not_an_empty_result(index):
    with pytest.raises(InputError, match="no index"):
        found(index, "ferry")
    assert not index.exists()
    entails.index([], index)
    with pytest.raises(InputError, match="no documents"):
        found(index, "ferry")


def test_reading_writes_nothing_so_the_folder_may_be_read_only(tmp_path):
    index = tmp_path / "what? 100% #1.db"
    entails.index(FERRY, index)
    before = index.stat().st_mtime_ns, tmp_path.stat().st_mtime_ns
    index.chmod(0o444)
    tmp_path.chmod(0o555)
    try:
        assert found(index, "ferry") == ["ferry"]
    finally:
        tmp_path.chmod(0o755)
    assert (index.stat().st_mtime_ns, tmp_path.stat().st_mtime_ns) == before


def test_a_kill_in_the_middle_of_a_write_leaves_the_earlier_index(index):
    entails.index(FERRY, index)
    size, journal = index.stat().st_size, index.with_name(f"{index.name}-journal")
    # One batch that outgrows SQLite's cache, so that it reaches the file before it is committed.
    rows = [{"id": n, "text": " ".join(f"{n}x{k}" for k in range(900))} for n in range(250)]
    corpus = index.with_name("rows.jsonl")
    corpus.write_text("".join(json.dumps(row) + "\n" for row in rows))
    command = [sys.executable, "-m", "entails", "index", corpus, "-o", index]
    with subprocess.Popen(command) as process:
        while process.poll() is None and index.stat().st_size == size:
            time.sleep(0.002)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert journal.exists()

    assert found(index, "ferry") == ["ferry"]
    assert index.stat().st_size == size
    assert counts(entails.index(corpus, index)) == (250, 0, 0, 251)
    assert execute(index, "PRAGMA integrity_check") == [("ok",)]
