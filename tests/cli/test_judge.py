import csv
import json
from pathlib import Path

import pytest

PAIR = "Ada sold a rye loaf.", "Ada sold a loaf."
FILE = "--input", "pairs.jsonl", "--engine", "rules"


def rows_of(lines):
    return [json.loads(line) for line in lines.splitlines()]


def test_a_pair_gets_a_readable_proof(entails):
    shown = entails("judge", *PAIR).stdout
    assert shown.startswith("ENTAILMENT")
    assert "drops: rye" in shown


def test_json(entails):
    result = json.loads(entails("judge", *PAIR, "--json").stdout)
    assert (result["label"], result["basis"]) == ("entailment", "proof")


def test_a_file_gives_json_lines_in_order(entails):
    result = entails("judge", *FILE)
    assert [(row["id"], row["label"]) for row in rows_of(result.stdout)] == [
        ("a", "entailment"),
        ("b", "contradiction"),
        ("c", "unknown"),
    ]


def test_pretty(entails):
    shown = entails("judge", *FILE, "--pretty").stdout
    assert shown.index("Pair a: ENTAILMENT") < shown.index("Pair c: UNKNOWN")


def test_bad_rows_stay_in_place_and_the_output_is_kept(entails):
    first, *others = Path("pairs.jsonl").read_text().splitlines()
    empty = json.dumps({"id": "x", "text": " ", "hypothesis": "Ada left."})
    Path("pairs.jsonl").write_text("\n".join([first, empty, "{broken", *others]))
    result = entails("judge", *FILE, "-o", "out.jsonl", status=2)
    rows = rows_of(Path("out.jsonl").read_text())
    assert [row["id"] for row in rows] == ["a", "x", "3", "b", "c"]
    assert rows[1] == {"id": "x", "error": "pairs.jsonl, line 2: the text is empty."}
    assert rows[3]["label"] == "contradiction"
    assert "2 rows could not be judged" in result.stderr


def test_csv_and_html_by_suffix(entails):
    assert entails("judge", *FILE, "-o", "out.csv").stdout == ""
    table = csv.DictReader(Path("out.csv").read_text("utf-8").splitlines())
    assert [row["label"] for row in table] == ["entailment", "contradiction", "unknown"]
    entails("judge", *FILE, "-o", "out.html")
    assert Path("out.html").read_text("utf-8").count("<article") == 3


def test_a_failed_run_leaves_the_earlier_output(entails):
    Path("out.jsonl").write_text("earlier")
    entails("judge", "--input", "missing.jsonl", "-o", "out.jsonl", status=2)
    assert Path("out.jsonl").read_text() == "earlier"
    assert sorted(path.name for path in Path().iterdir()) == ["out.jsonl", "pairs.jsonl"]


@pytest.mark.parametrize(
    ("choice", "label"),
    [
        (["--only", "negation,modifier"], "entailment"),
        (["--only", "modifier", "--only", "negation"], "entailment"),
        (["--only", "negation"], "unknown"),
        (["--without", "modifier, lexical"], "unknown"),
    ],
)
def test_choosing_phenomena(entails, choice, label):
    result = entails("judge", *PAIR, "--engine", "rules", "--json", *choice)
    assert json.loads(result.stdout)["label"] == label


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give a text and a hypothesis"),
        ([PAIR[0]], "Give a text and a hypothesis"),
        ([*PAIR, *FILE], "not both"),
        (["", PAIR[1]], "empty"),
        ([*PAIR, "--only", "negaton"], "negaton"),
        ([*PAIR, "--engine", "oracle"], "oracle"),
        ([*FILE, "--json", "--pretty"], "Choose one"),
        ([*FILE, "-o", "pairs.jsonl"], "is the input"),
        ([*FILE, "-o", "nowhere/out.jsonl"], "Cannot write"),
        (["--input", "missing.csv"], "missing.csv"),
    ],
)
def test_bad_usage(entails, arguments, message):
    result = entails("judge", *arguments, status=2)
    assert message in result.stderr
    assert result.stdout == ""
