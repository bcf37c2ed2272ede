import os
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import count, islice

import pytest

import entails
from entails.errors import InputError, ResourceError
from entails.parallel import Workers, threads_for_each


def applying(function, jobs=2):
    """Workers cannot import this module, so their work is built from the standard library."""
    return closing(Workers(partial(partial, map, function), jobs))


def test_results_keep_their_order_when_the_first_is_slowest():
    with applying(sum) as workers:
        ranges = [range(size) for size in (5_000_000, *range(50))]
        assert list(workers.map(ranges, 3)) == [each.stop * (each.stop - 1) // 2 for each in ranges]


def test_an_endless_stream_is_read_only_a_little_ahead():
    numbers = count()
    with applying(str) as workers:
        assert list(islice(workers.map(numbers, 5), 100)) == list(map(str, range(100)))
    assert next(numbers) <= 150


def test_what_a_worker_prints_does_not_disturb_its_answers():
    with applying(partial(print, flush=True)) as workers:
        assert list(workers.map("abc", 1)) == [None] * 3


def test_a_fault_in_a_worker_is_raised_and_the_workers_go_on():
    with applying(int) as workers:
        with pytest.raises(RuntimeError, match="In a worker: ValueError"):
            list(workers.map(["1", "x"], 1))
        assert list(workers.map(["2"], 1)) == [2]


def test_a_dead_worker_is_a_resource_error():
    with applying(os._exit) as workers, pytest.raises(ResourceError, match="exited with 7"):
        list(workers.map([7], 1))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_busy_workers_end_with_a_killed_parent():
    script = (
        "from functools import partial; from entails.parallel import Workers\n"
        "task = 'import os, threading; os.write(2, b\"busy\\\\n\"); threading.Event().wait()'\n"
        "list(Workers(partial(partial, map, exec), 2).map([task, task], 1))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        assert [parent.stderr.readline() for _ in range(2)] == [b"busy\n"] * 2
        parent.kill()
        # The workers hold this pipe too, so it ends only when they have.
        assert parent.communicate(timeout=60)[1] == b""


def test_the_cores_are_shared(monkeypatch):
    monkeypatch.setattr("joblib.cpu_count", lambda: 8)
    assert [threads_for_each(jobs) for jobs in (1, 3, 20)] == [8, 2, 1]


@pytest.mark.parametrize("jobs", [0, -1, 2.5, "2"])
def test_a_bad_number_of_jobs(jobs):
    with pytest.raises(InputError, match="number of jobs"):
        entails.load("rules", jobs=jobs)


def test_a_script_without_a_main_guard(tmp_path, rules_engine):
    pairs = [("Ada sold a rye loaf.", "Ada sold a loaf."), ("", "Bo left."), ("Bo ran.", "Al ran.")]
    script = tmp_path / "script.py"
    script.write_text(
        "import entails\n"
        f"for each in entails.load('rules', jobs=2).judge_all({pairs}, on_error='yield'):\n"
        "    print(ascii(each))\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == list(map(ascii, rules_engine.judge_all(pairs, "yield")))
    assert run.stderr == ""


def test_an_engine_with_jobs_still_proves_claims():
    engine = entails.load("rules", jobs=2)
    (claim,) = entails.check("Ada sold a rye loaf.", "Ada sold a loaf.", engine=engine).claims
    assert claim.basis == "proof"
