"""The command as a whole, and as a process: pipes, signals and exit statuses."""

import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from subprocess import PIPE

import pytest

COMMAND = sys.executable, "-m", "entails"
FROM_A_PIPE = *COMMAND, "judge", "--input", "-", "--engine", "rules"
ROW = (
    json.dumps({"text": "Zoë sold a rye loaf.", "hypothesis": "Zoë sold a loaf."}).encode() + b"\n"
)


def test_version(entails):
    assert entails("--version").stdout == f"entails {version('entails')}\n"


def test_help_imports_nothing_heavy():
    command = sys.executable, "-X", "importtime", *COMMAND[1:], "--help"
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert all(name in result.stdout for name in ("judge", "verify", "evaluate", "fetch"))
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert imported.isdisjoint({"spacy", "numpy", "onnxruntime", "pydantic", "jinja2"})


def test_fetch_names_the_cache(entails):
    cache = json.loads(entails("fetch", "--json").stdout)["cache"]
    assert any(Path(cache).iterdir())
    assert cache in entails("fetch").stdout


def test_an_unusable_cache_is_a_resource_failure(tmp_path):
    (tmp_path / "file").touch()
    environment = {**os.environ, "ENTAILS_CACHE": str(tmp_path / "file")}
    result = subprocess.run([*COMMAND, "fetch"], env=environment, capture_output=True, text=True)
    assert result.returncode == 3
    assert "ENTAILS_CACHE" in result.stderr
    assert "Traceback" not in result.stderr


def test_an_internal_failure_has_no_traceback(entails, monkeypatch):
    monkeypatch.delenv("ENTAILS_DEBUG", raising=False)
    monkeypatch.setattr("entails.recipe.Recipe.load", lambda *_: 1 / 0)
    (message,) = entails("fetch", status=3).stderr.splitlines()
    assert "Internal failure: ZeroDivisionError" in message


def test_standard_input_and_an_ascii_terminal():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = *FROM_A_PIPE, "--pretty"
    result = subprocess.run(command, input=ROW, env=environment, capture_output=True, check=True)
    assert "Zoë" in result.stdout.decode()
    assert "⊏" in result.stdout.decode()


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
@pytest.mark.parametrize("form", ["--json", "--pretty"])
def test_a_closed_pipe_ends_with_one_line(form):
    with subprocess.Popen([*FROM_A_PIPE, form], stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        process.stdin.write(ROW)
        process.stdin.close()
        (message,) = process.stderr.read().splitlines()
        assert b"closed the pipe" in message
        assert process.wait() == 141


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_run_stopped_before_any_row_leaves_no_file(tmp_path, stop):
    with subprocess.Popen(
        [*FROM_A_PIPE, "-o", tmp_path / "out.jsonl"],
        stdin=PIPE,
        stderr=PIPE,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # More than a pipe holds: the write returns only when the command is reading its input.
        process.stdin.write(b" " * 2**18)
        process.stdin.flush()
        process.send_signal(stop)
        assert b"Traceback" not in process.communicate()[1]
        assert process.returncode == 128 + stop
    assert list(tmp_path.iterdir()) == []
