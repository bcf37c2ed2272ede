"""--jobs and --resume, for every command that works through rows."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from entails.formats.output.partial import PartialFile, partial_file

SOURCE = "Ada sold a rye loaf."
ROWS = [
    {"text": SOURCE, "hypothesis": "Ada sold a cake.", "label": "neutral"},
    {"text": SOURCE, "hypothesis": " ", "label": "neutral"},
    {"text": f"{SOURCE} \ud800", "hypothesis": "Ada sold a loaf.", "label": "entailment"},
    {"text": SOURCE, "hypothesis": "Ada did not sell a loaf.", "label": "contradiction"},
    {"text": SOURCE, "hypothesis": "?!", "label": "-"},
]
JUDGE = "judge -i rows.jsonl"
COMMANDS = [JUDGE, "check -i rows.jsonl", "search i.db -i rows.jsonl", "evaluate rows.jsonl"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, locks and limits")


def save(rows):
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def run(entails, rules_engine, monkeypatch):
    monkeypatch.setattr("entails.recipe.Recipe.load", lambda *_: rules_engine)
    save(ROWS)
    Path("ada.txt").write_text(SOURCE)
    entails("index", "ada.txt", "-o", "i.db")
    return lambda line, status=2: entails(*line.split(), "--engine", "rules", status=status)


@pytest.fixture
def interrupt(run, monkeypatch):
    """Runs a command, and presses Ctrl-C when two rows have been saved."""
    append = PartialFile.append

    def append_two(partial, entry):
        if partial.count == 2:
            raise KeyboardInterrupt
        append(partial, entry)

    def interrupted(line):
        with monkeypatch.context() as patch:
            patch.setattr(PartialFile, "append", append_two)
            return run(line, status=130)

    return interrupted


@pytest.mark.parametrize("command", COMMANDS[:3])
def test_workers_and_files_give_the_same_output(run, command):
    alone = run(command)
    spread = run(f"{command} --jobs 2 -o out.jsonl")
    assert Path("out.jsonl").read_text() == alone.stdout
    assert spread.stderr == alone.stderr


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx", "html"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_resumed_run_ends_as_a_whole_one(run, interrupt, command, suffix):
    whole = run(f"{command} -o whole.{suffix}")
    output, partial = Path(f"out.{suffix}"), Path(f"out.{suffix}.partial")
    assert "with --resume" in interrupt(f"{command} -o {output}").stderr
    assert not output.exists()
    with partial.open("a") as file:
        file.write('{"row": "torn')
    resumed = run(f"{command} -o {output} --resume")
    assert output.read_bytes() == Path(f"whole.{suffix}").read_bytes()
    assert resumed.stdout == whole.stdout
    assert resumed.stderr == f"Resuming after the 2 rows in {partial}.\n{whole.stderr}"
    assert not partial.exists()


def test_finished_rows_are_not_done_again(run, interrupt):
    interrupt(f"{JUDGE} -o out")
    partial = Path("out.partial")
    partial.write_text(partial.read_text().replace("a cake", "a tart"))
    run(f"{JUDGE} -o out --resume")
    assert "a tart" in Path("out").read_text()


def test_the_gate_and_the_reports_count_the_earlier_rows(run, interrupt):
    save([{"answer": "Ada sold a cake."}, *[{"answer": "Ada sold a loaf."}] * 2])
    command = "check -i rows.jsonl -s ada.txt --gate --junit junit.xml -o out.html"
    interrupt(command)
    assert "did not finish" in Path("junit.xml").read_text()
    assert "2 supported, 1 unsupported" in run(f"{command} --resume", status=1).stderr
    assert 'tests="3" failures="1"' in Path("junit.xml").read_text()
    assert "ada.txt" in Path("out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        (JUDGE, JUDGE, "Add --resume to go on with it, or delete"),
        (JUDGE, "check -i rows.jsonl --resume", "the command was judge, and is now check"),
        (JUDGE, "judge -i pairs.jsonl --resume", "the input was rows.jsonl"),
        (COMMANDS[1], f"{COMMANDS[1]} --threshold 0.9 --resume", "0.5, and is now 0.9"),
        (COMMANDS[1], f"{COMMANDS[1]} -s ada.txt --resume", "--source has changed"),
        (COMMANDS[2], f"{COMMANDS[2]} --budget 9 --resume", "--budget was 500"),
    ],
)
def test_other_work_is_neither_used_nor_destroyed(run, interrupt, first, second, cause):
    interrupt(f"{first} -o out")
    kept = Path("out.partial").read_bytes()
    assert cause in run(f"{second} -o out").stderr
    assert Path("out.partial").read_bytes() == kept


def test_a_changed_engine_input_or_index_is_refused(run, interrupt, entails, monkeypatch):
    command = f"{COMMANDS[2]} -o out --resume"
    interrupt(command)
    save(ROWS[:-1])
    entails("index", "rows.jsonl", "-o", "i.db", status=0)
    monkeypatch.setattr("entails.engines.ProofEngine.signature", property(lambda _: "other"))
    causes = run(command).stderr
    assert all(each in causes for each in ("rows.jsonl has ch", "i.db has ch", "is now other"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (f"{JUDGE} --resume", "needs -o FILE"),
        ("judge a b -o out --resume", "is for a file of rows"),
        (f"{JUDGE} --jobs 0", "Invalid value"),
        (f"{JUDGE} --device tpu", "cuda"),
        ("evaluate rows.jsonl --predictions rows.jsonl -o out", "no engine runs"),
    ],
)
def test_bad_usage(run, arguments, message):
    assert message in run(arguments).stderr


def test_a_file_of_the_user_is_not_taken_for_partial_work(run):
    Path("out.partial").write_text("notes")
    assert "was not made by entails" in run(f"{JUDGE} -o out").stderr
    assert Path("out.partial").read_text() == "notes"


def test_a_cut_cell_is_reported(run):
    save([{"id": "x" * 40_000, **ROWS[0]}])
    assert "1 cell in out.xlsx had to be cut" in run(f"{JUDGE} -o out.xlsx", status=0).stderr


@posix
def test_two_runs_cannot_share_an_output(run):
    with partial_file(Path("out"), {}, resume=False):
        assert "Another run is writing out" in run(f"{JUDGE} -o out --resume").stderr
        assert Path("out.partial").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_device(run):
    assert "Cannot write /dev/full: No space" in run(f"{JUDGE} -o /dev/full", status=3).stderr


@posix
def test_a_full_disk_keeps_the_finished_rows_and_the_old_output(run):
    import resource

    save([ROWS[0]] * 20)
    Path("out").write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, limits[1]))
    try:
        stopped = run(f"{JUDGE} -o out", status=3)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert all(each in stopped.stderr for each in ("Cannot write out.partial", "--resume"))
    assert Path("out").read_text() == "earlier"
    assert "Resuming after" in run(f"{JUDGE} -o out --resume", status=0).stderr
    assert Path("out").read_text() == run(JUDGE, status=0).stdout


@posix
def test_a_killed_run_resumes_from_a_pipe_only_with_the_same_rows(run):
    command = sys.executable, "-m", "entails", "check", "-i", "-", "-o", "out", "--engine", "rules"
    lines = Path("rows.jsonl").read_bytes().splitlines(keepends=True)
    with subprocess.Popen(command, stdin=PIPE) as process:
        # More blank space than a pipe holds: the write ends only once the rows are done.
        process.stdin.write(b"".join(lines[:2]) + b" " * 2**22)
        process.stdin.flush()
        process.send_signal(signal.SIGKILL)

    def resume(rows):
        return subprocess.run([*command, "--resume"], input=b"".join(rows), capture_output=True)

    assert b"row 1 of the input has changed" in resume(reversed(lines)).stderr
    assert b"Resuming after the 2 rows" in resume(lines).stderr
    expected = run("check -i rows.jsonl").stdout.replace("rows.jsonl", "standard input")
    assert Path("out").read_text() == expected
