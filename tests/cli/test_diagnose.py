import json
import subprocess
import sys
from pathlib import Path

import pytest

FILES = ("--pairs", "gold.jsonl", "--atomic", "atomic.jsonl")


def write(name, rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def edits(entails):
    """Answers with the accuracies of EDITS in Tables 8.2 and 8.4 of Cabrio 2011."""
    originals, atomic, answers = [], [], []
    for label, wrong, phenomenon, counts in (
        ("entailment", "contradiction", "lexical:synonymy", [(25, 30), (126, 133)]),
        ("contradiction", "entailment", "syntactic:negation", [(10, 30), (8, 33)]),
    ):
        for rows, (right, total) in zip((originals, atomic), counts, strict=True):
            for number in range(total):
                parent = f"{label}-{number % 30}"
                row = {"id": parent, "text": "A text.", "hypothesis": "A claim.", "label": label}
                if rows is atomic:
                    row |= {"id": f"{parent}.{number}", "parent": parent, "phenomenon": phenomenon}
                rows.append(row)
                answers.append({"id": row["id"], "label": label if number < right else wrong})
    write("gold.jsonl", originals)
    write("atomic.jsonl", atomic)
    write("edits.jsonl", answers)
    return *FILES, "--predictions", "edits.jsonl"


def test_the_thesis_figures_come_out_with_no_parser_or_model(edits, tmp_path, monkeypatch):
    monkeypatch.setenv("ENTAILS_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-X", "importtime", "-m", "entails", "diagnose", *edits, "--json"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    found = json.loads(run.stdout)
    figures = [found[name] for name in ("cci", "cci_positive", "cci_negative", "cdi")]
    assert figures == pytest.approx([0.72, 0.88, 1.38, 0.5], abs=0.01)
    assert found["phenomena"]["syntactic:negation"]["accuracy"] == pytest.approx(0.24, abs=0.005)
    assert not any(name in run.stderr for name in ("spacy", "onnxruntime", "entails.engines"))
    assert not (tmp_path / "cache").exists()


def test_a_function_beside_predictions_with_a_page(entails, edits, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("mine.py").write_text("def agree(text, hypothesis):\n    print('hm')\n    return True\n")
    result = entails("diagnose", *edits, "--system", "mine.py:agree", "--json", "-o", "page.html")
    names = [system["name"] for system in json.loads(result.stdout)["systems"]]
    assert names == ["edits", "agree", "word overlap", "linguistic bias"]
    assert "edits against agree" in Path("page.html").read_text()


def test_without_atomic_pairs_it_decomposes_by_all_the_rules(entails):
    arguments = ("--pairs", "pairs.jsonl", "--engine", "rules", "--without", "negation")
    result = entails("diagnose", *arguments, "--save", "kept", "-o", "report.json")
    found = json.loads(Path("report.json").read_text())
    assert "circular" in result.stdout
    assert found["phenomena"]["syntactic:negation"]["negative"]["accuracy"] == 0
    assert found["phenomena"]["syntactic:modifier"]["accuracy"] == 1
    saved = ("--atomic", "kept/atomic.jsonl", "--predictions", "kept/predictions/rules.jsonl")
    again = entails("diagnose", "--pairs", "pairs.jsonl", *saved, "--json")
    assert json.loads(again.stdout)["phenomena"] == found["phenomena"]


def test_a_bad_row_is_reported_after_the_rest_is_scored(entails, edits):
    with Path("atomic.jsonl").open("a") as file:
        file.write('{"id": "x", "text": "A.", "hypothesis": "B.", "label": "e", "phenomenon": ""}')
    result = entails("diagnose", *edits, status=2)
    assert "0.72" in result.stdout
    assert "line 167: the phenomenon is empty" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "--pairs"),
        ((*FILES, "-o", "report.csv"), ".html or .json"),
        ((*FILES, "-o", "missing/report.html"), "no folder"),
        (("--pairs", "atomic.jsonl", "--save", "."), "is the input"),
        (("--pairs", "pairs.jsonl", "--predictions", "pairs.jsonl"), "no answers to atomic"),
        ((*FILES, "--predictions", "edits.jsonl", "--ablate"), "parts to ablate"),
    ],
)
def test_bad_usage(entails, edits, arguments, message):
    assert message in entails("diagnose", *arguments, status=2).stderr
