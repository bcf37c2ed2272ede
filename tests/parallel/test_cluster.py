"""On a real `dask scheduler` with two `dask worker` processes, all on loopback."""

import json
import os
import pickle
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count, islice
from pathlib import Path

import dask
import docx
import psutil
import pytest
from distributed import Client
from typer.testing import CliRunner

import entails
from entails import InputError, ResourceError
from entails.cli.app import app
from entails.formats.documents import Document
from entails.parallel import SharedPath, Workers
from entails.recipe import Recipe

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")

LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
IMPATIENT = {"distributed.comm.timeouts.connect": "1s"}
SOURCE = "Ada sold a rye loaf."
CLAIMS = ["Ada sold a loaf.", "Ada did not sell a loaf.", " ", "Ada sold a rye zopf."]
PID = "__import__('os').getpid()"


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def running(folder, *arguments):
    settings = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1"}
    with subprocess.Popen(
        [sys.executable, "-m", "dask", *arguments, *LOOPBACK],
        cwd=folder,
        env=os.environ | settings | {"DASK_TEMPORARY_DIRECTORY": str(folder)},
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def scheduling(folder):
    file = folder / "scheduler.json"
    with running(folder, "scheduler", "--port", "0", "--scheduler-file", file) as process:
        until(lambda: file.exists() and file.read_text().endswith("}"))
        yield process, json.loads(file.read_text())["address"]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:
        _, address = stack.enter_context(scheduling(folder))
        for threads in "12":
            stack.enter_context(running(folder, "worker", address, "--nthreads", threads))
        yield stack.enter_context(Client(address, set_as_default=False))


@pytest.fixture
def address(client):
    client.wait_for_workers(2, timeout=60)  # a nanny replaces a worker that was killed
    return client.scheduler.address


@pytest.fixture
def run(tmp_path, monkeypatch, rules_engine):
    """Runs a command in a folder that is not the workers'."""
    monkeypatch.chdir(tmp_path)
    rows = ({"text": SOURCE, "hypothesis": claim, "label": "entailment"} for claim in CLAIMS)
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    Path("terms.csv").write_text("term,meaning\nzopf,loaf\n")

    load = cache(Recipe.load)
    monkeypatch.setattr(Recipe, "load", lambda self: load(self) if self.rules else rules_engine)

    def invoke(line):
        result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
        return result.exit_code, result.stdout, result.stderr

    return invoke


def evaluating(address):
    """Workers cannot import this module, so their work is Python expressions."""
    return closing(Workers(partial(partial, map, eval), 1, address))


def worker_processes(client):
    return [psutil.Process(pid) for pid in client.run(os.getpid).values()]


def is_idle(client):
    return not client.who_has() and not any(each.children() for each in worker_processes(client))


@pytest.mark.parametrize("command", ["check", "search i.db"])
def test_commands_give_the_same_output(run, address, monkeypatch, command):
    entails.index(Document("ada", SOURCE), "i.db")
    line = f"{command} -i rows.jsonl --engine rules"
    alone = run(line)
    monkeypatch.setattr("entails.cli.batch._started", None)  # so nothing can be done here
    monkeypatch.setattr("entails.cli.tasks.Searching.chunk_size", 4)  # one engine to load
    assert run(f"{line} --scheduler {address}") == alone
    assert '"entailment"' in alone[1]


def test_a_stopped_run_resumes_on_a_cluster_that_lacks_the_rule_file(run, address, monkeypatch):
    command = "judge -i rows.jsonl --engine rules --rules terms.csv"
    whole = run(command)[1]
    assert "terms.csv, line 2" in whole

    def save_one(rows, results, saved, save=entails.cli.resuming.save):
        save(islice(rows, 1), islice(results, 1), saved)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("entails.cli.resuming.save", save_one)
        assert run(f"{command} -o out")[0] == 130
    assert "after the 1 row" in run(f"{command} -o out --resume --scheduler {address}")[2]
    assert Path("out").read_text() == whole


def test_an_index_is_the_same_file_however_it_is_made(run, address):
    Path("docs").mkdir()
    word = docx.Document()
    word.add_paragraph(SOURCE)
    word.save("docs/a.docx")
    Path("docs/b.pdf").write_bytes(b"%PDF-1.4 cut short")
    Path("docs/c.html").write_text("<h1>Ferries</h1><p>The ferry leaves at noon.")
    rows = [{"id": n % 240, "text": f"Bus {n} is red." if n else "---"} for n in range(250)]
    Path("docs/d.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    ways = {"alone": "", "jobs": "--jobs 2", "cluster": f"--scheduler {address}"}
    for expected in ("242 added", "1 replaced, 241 unchanged"):
        outcomes = []
        for name, way in ways.items():
            status, said, errors = run(f"index docs -o {name} {way}")
            assert expected in said
            outcomes.append((status, errors, Path(name).read_bytes()))
        assert outcomes[0] == outcomes[1] == outcomes[2]
        Path("docs/c.html").write_text("<p>The ferry sank.")


def test_a_killed_worker_does_not_change_the_judgements(client, address, rules_engine, monkeypatch):
    monkeypatch.setattr("entails.parallel.engine.PAIRS_IN_A_CHUNK", 2)
    pairs = [(f"Ada sold {n} rye loaves.", f"Ada sold {n} loaves.") for n in range(2, 42)]
    judgements = entails.load("rules", scheduler=address).judge_all(pairs)
    first = next(judgements)
    victim = worker_processes(client)[0]
    assert victim.children()
    victim.kill()
    assert [first, *judgements] == list(rules_engine.judge_all(pairs))


def test_each_worker_keeps_one_process_until_the_run_ends(client, address):
    with evaluating(address) as workers:
        pids = set(workers.map([PID] * 20, 1))
        assert len(pids) == 2
        assert set(workers.map([PID] * 20, 1)) <= pids
    until(lambda: is_idle(client))
    with pytest.raises(ResourceError, match="closed"):
        list(workers.map([PID], 1))


def test_a_stream_is_read_a_little_ahead_and_a_worker_keeps_to_its_threads(client, address):
    numbers = count()
    question = "__import__('os').getppid(), __import__('joblib').cpu_count()"
    with evaluating(address) as workers:
        answers = set(islice(workers.map((question for _ in numbers), 5), 100))
    assert next(numbers) <= 150
    pids, threads = client.run(os.getpid), client.nthreads()
    allowed = {pids[worker]: threads[worker] for worker in pids}
    assert all(cores <= allowed[pid] for pid, cores in answers)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_chunk_in_hand_stops_with_the_program(client, address, tmp_path, stop):
    busy = tmp_path / "busy"
    task = f"open({str(busy)!r}, 'w'), __import__('threading').Event().wait()"
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from functools import partial; from entails.parallel import Workers\n"
        f"list(Workers(partial(partial, map, eval), 1, {address!r}).map([{task!r}] * 9, 1))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL) as program:
        until(busy.exists)
        program.send_signal(stop)
    until(lambda: is_idle(client))


def test_a_chunk_that_crashes_spares_the_workers(client, address):
    before = worker_processes(client)
    with evaluating(address) as workers:
        with pytest.raises(ResourceError, match=r"died 3 times.*exited with 7"):
            list(workers.map(["__import__('os')._exit(7)"], 1))
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            list(workers.map(["1 / 0"], 1))
        assert list(workers.map(["1 + 1"], 1)) == [2]
    assert worker_processes(client) == before


def test_a_chunk_that_keeps_killing_workers(address):
    task = "(os := __import__('os')).kill(os.getppid(), 9)"
    with evaluating(address) as workers, pytest.raises(ResourceError, match="2 workers of the"):
        list(workers.map([task], 1))


def test_other_versions_are_refused(address, monkeypatch):
    monkeypatch.setattr("entails.parallel.cluster.installation", lambda: {"entails": "0.0.1"})
    with evaluating(address) as workers, pytest.raises(ResourceError) as caught:
        list(workers.map(["1"], 1))
    assert "in place of 0.0.1" in str(caught.value)
    assert "worker tcp://127.0.0.1" in caught.value.__notes__[0]


def test_a_worker_without_entails(address, monkeypatch):
    monkeypatch.setattr("entails.parallel.cluster._ANSWER", "not_installed:answer")
    with evaluating(address) as workers, pytest.raises(ResourceError, match="lacks this version"):
        list(workers.map(["1"], 1))


def test_a_cluster_without_workers_and_then_without_a_scheduler(tmp_path, capfd):
    with scheduling(tmp_path) as (process, address), evaluating(address) as workers:

        def items():
            yield "1"
            process.kill()

        with dask.config.set(IMPATIENT):
            with pytest.raises(ResourceError, match="has had no workers"):
                list(workers.map(["1"], 1))
            with pytest.raises(ResourceError, match="was lost"):
                list(workers.map(items(), 1))
    assert "Traceback" not in capfd.readouterr().err


def test_tls_without_certificates_fails_cleanly(address, tmp_path):
    (tmp_path / "a.txt").write_text(SOURCE)
    command = "index", "a.txt", "-o", "i.db", "--scheduler", address.replace("tcp", "tls")
    done = subprocess.run(
        [sys.executable, "-m", "entails", *command], cwd=tmp_path, capture_output=True, text=True
    )
    (message,) = done.stderr.splitlines()
    assert (done.returncode, "certificates" in message) == (3, True)


def test_an_unreachable_scheduler(run):
    with socket.socket() as reserved, dask.config.set(IMPATIENT):
        reserved.bind(("127.0.0.1", 0))  # and never listens
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        status, _, message = run(f"judge -i rows.jsonl --engine rules --scheduler {address}")
    assert status == 3
    assert f"Cannot reach a Dask scheduler at {address}" in message


@pytest.mark.parametrize("address", ["", "127.0.0.1", "ftp://127.0.0.1:1", "127.0.0.1:port"])
def test_a_bad_address(address):
    with pytest.raises(InputError, match="not a scheduler's address"):
        Workers(list, 1, address)


@pytest.mark.parametrize("command", ["evaluate", "decompose -i", "index -o i.db"])
def test_commands_pass_the_address_on(run, command):
    status, _, message = run(f"{command} rows.jsonl --scheduler 127.0.0.1")
    assert (status, "not a scheduler's address" in message) == (2, True)


def test_what_is_not_sent_must_be_the_same(tmp_path):
    (folder := tmp_path / "parser").mkdir()
    (folder / "weights").write_text("old")
    shared = SharedPath.of(folder)
    shared.require()
    (folder / "weights").write_text("new")
    with pytest.raises(ResourceError, match="differs"):
        shared.require()
    shutil.rmtree(folder)
    with pytest.raises(ResourceError, match="cannot read"):
        shared.require()


def test_a_worker_needs_no_rule_file_but_the_same_signature(tmp_path):
    (terms := tmp_path / "terms.csv").write_text("term,meaning\nzopf,loaf\n")
    recipe = Recipe("rules", rules=(terms,), without=("tense",))
    local = recipe.load()
    sent = pickle.loads(pickle.dumps(recipe.for_workers(local, 1, "a cluster")))
    terms.unlink()
    assert sent.load().signature == local.signature
    with pytest.raises(ResourceError, match="A worker's engine is"):
        replace(sent, rules=sent.rules[:-1]).load()
