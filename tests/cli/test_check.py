import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from entails.documents.library import Library

SOURCE = "Ada sold a rye loaf."
TRUE, FALSE = "Ada sold a loaf.", "Ada sold a cake."


@pytest.fixture
def check(entails, rules_engine, monkeypatch):
    monkeypatch.setattr("entails.recipe.Recipe.load", lambda *_: rules_engine)
    Path("ada.txt").write_text(SOURCE)
    Path("bo.txt").write_text("Bo bought a red boat.")
    return lambda *arguments, status=0: entails("check", *arguments, status=status)


def saved(*rows):
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return "rows.jsonl"


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def junit(name="junit.xml"):
    root = ElementTree.parse(name).getroot()
    return [int(root.get(count)) for count in ("tests", "failures", "errors", "skipped")]


def test_only_a_supported_answer_passes(check):
    assert check("--source", "ada.txt", "--claim", TRUE).stdout.startswith("SUPPORTED")
    Path("answer.txt").write_text(f"{TRUE} {FALSE}")
    result = check("-s", "ada.txt", "--answer", "answer.txt", "--junit", "junit.xml", status=1)
    assert result.stdout.startswith("UNSUPPORTED  1 of 2 claims")
    assert junit() == [2, 1, 0, 0]


def test_no_claims_passes_only_when_allowed(check):
    arguments = "-s", "ada.txt", "--claim", "Hello!", "-o", "junit.xml"
    check(*arguments, status=1)
    assert junit() == [1, 1, 0, 0]
    check(*arguments, "--allow-no-claims")
    assert junit() == [1, 0, 0, 1]


@pytest.mark.parametrize(
    "sources",
    [
        "--source bo.txt --source ada.txt --source bo.txt",
        "--source bo.txt ada.txt bo.txt",
        "--source=bo.txt ada.txt -s bo.txt",
    ],
)
def test_sources_keep_their_order(check, sources):
    check(*sources.split(), "--claim", "Ada sold a loaf [2].")
    check(*sources.split(), "--claim", "Ada sold a loaf [3].", status=1)
    check(*sources.split(), "--claim", TRUE, "ada.txt", status=2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-s ada.txt", "exactly one of"),
        ("--claim x", "--source FILE"),
        ("-s - --answer -", "only once"),
        ("-s empty.txt --claim x", "empty.txt"),
        ("-s missing.txt --claim x", "missing.txt"),
        ("-s ada.txt --claim x --threshold 2", "at most 1"),
        ("-s ada.txt --claim x --require luck", "Only 'proof'"),
        ("-s ada.txt --claim x -o ada.txt", "is the input"),
        ("-s ada.txt --claim x -o junit.xml", "the same file"),
        ("-s ada.txt --claim x -o out.csv --json", "Choose one of"),
        ("-s ada.txt --claim x --fit-threshold", "labelled rows"),
    ],
)
def test_bad_input_replaces_an_earlier_pass(check, arguments, message):
    Path("empty.txt").touch()
    check("-s", "ada.txt", "--claim", TRUE, "--junit", "junit.xml")
    assert message in check(*arguments.split(), "--junit", "junit.xml", status=2).stderr
    assert junit() == [1, 0, 1, 0]
    assert Path("ada.txt").read_text() == SOURCE


def test_a_crash_is_no_pass(check, monkeypatch):
    monkeypatch.setattr("entails.documents.checker.Checker.check", lambda *_: 1 / 0)
    check("-s", "ada.txt", "--claim", TRUE, "-o", "junit.xml", status=3)
    assert junit() == [1, 0, 1, 0]


def test_junit_cannot_overwrite_a_source(check):
    check("-s", "ada.txt", "--claim", TRUE, "--junit", "./ada.txt", status=2)
    assert Path("ada.txt").read_text() == SOURCE


def test_rows_fail_only_under_the_gate(check):
    rows = saved({"source": SOURCE, "answer": TRUE}, {"source": [SOURCE], "answer": FALSE})
    assert [row["label"] for row in lines(check("-i", rows))] == ["supported", "unsupported"]
    assert "1 supported, 1 unsupported" in check("-i", rows, "--gate", status=1).stderr
    check("-i", rows, "-o", "report.html")
    assert "Check of rows.jsonl" in Path("report.html").read_text(encoding="utf-8")


def test_bad_rows_keep_their_places(check):
    rows = saved(
        {"id": "a", "source": [], "answer": TRUE},
        {"id": "b", "source": 7, "answer": TRUE},
        {"id": "c", "answer": TRUE},
        {"id": "d", "source": "ada.txt", "answer": TRUE},  # text, and not the file
    )
    found = lines(check("-i", rows, "-s", "ada.txt", "--junit", "junit.xml", status=2))
    assert [row.get("label") for row in found] == [None, None, "supported", "unsupported"]
    assert "rows.jsonl, line 1: The source is empty" in found[0]["error"]
    assert junit() == [4, 1, 2, 0]


def test_a_repeated_source_is_analysed_once(check, monkeypatch):
    made, build = [], Library.__init__
    monkeypatch.setattr(Library, "__init__", lambda *given: made.append(build(*given)))
    check("-i", saved(*({"source": each, "answer": TRUE} for each in (SOURCE, FALSE) * 2)))
    assert len(made) == 2


def test_csv_has_a_row_for_each_claim(check):
    rows = saved({"id": "=1+1", "answer": f"{TRUE} {FALSE}"}, {"answer": "Hello!"}, {"answer": ""})
    check("-i", rows, "-s", "ada.txt", "-o", "out.csv", status=2)
    with Path("out.csv").open(encoding="utf-8") as file:
        true, false, greeting, bad = csv.DictReader(file)
    assert (true["id"], true["words"], true["evidence"]) == ("'=1+1", TRUE, f"ada.txt: {SOURCE}")
    assert (false["claim"], false["label"], greeting["verdict"]) == ("2", "unknown", "no_claims")
    assert "the answer is empty" in bad["error"]


def test_fitting_a_threshold(check):
    labelled = (TRUE, 1), (FALSE, 0), (TRUE, 0)
    rows = saved(*({"answer": answer, "label": label} for answer, label in labelled))
    arguments = "-i", rows, "-s", "ada.txt", "--fit-threshold"
    assert "State a mapping" in check(*arguments, status=2).stderr
    arguments += "--labels", "1=supported,0=unsupported"
    (fit,) = lines(check(*arguments, "--json"))
    assert (fit["supported"], fit["unsupported"]) == (1, 2)
    assert fit["balanced_accuracy"] == fit["default_balanced_accuracy"] == 0.75
    assert f"--threshold {fit['threshold']}" in check(*arguments).stdout


def test_saved_checks_and_searches_are_verified(check, entails):
    answer = f"{TRUE} Penguins juggle."
    Path("ada.txt").write_text(f"{'Gulls cry. ' * 200}{SOURCE}")
    (row,) = lines(check("-s", "ada.txt", "--claim", answer, "--json", status=1))
    assert "line 1, claim 2: verified" in entails("verify", saved(row)).stdout
    forged = saved(row | {"label": "supported"})
    assert "its claims give" in entails("verify", forged, status=1).stdout
    hit = row["claims"][0] | {"document": "ada.txt"}
    search = {"format": 1, "hypothesis": TRUE, "novel": False, "hits": [hit]}
    shown = entails("verify", saved(search, search | {"hits": [], "novel": True})).stdout
    assert "line 1, hit 1: " in shown
    assert "2 of 2 accepted" in shown
    hit["evidence"][0]["at"] += 1
    assert "hit 1: failed" in entails("verify", saved(search), status=1).stdout
    entails("verify", saved(search | {"hits": 3}), status=2)
