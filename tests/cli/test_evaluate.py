import json
from pathlib import Path

import pytest


def scores(entails, *arguments, status=0):
    return json.loads(entails("evaluate", *arguments, "--json", status=status).stdout)


def test_an_engine_is_scored(entails):
    result = scores(entails, "pairs.jsonl", "--engine", "rules")
    assert (result["n"], result["accuracy"]) == (3, 1)
    assert "engine:rules" in result["signature"]


def test_saved_predictions_are_scored(entails):
    Path("guesses.csv").write_text("id,label\na,entailment\nb,unknown\nc,unknown\n")
    arguments = "pairs.jsonl", "--predictions", "guesses.csv"
    assert scores(entails, *arguments)["accuracy"] == pytest.approx(2 / 3)
    assert scores(entails, *arguments, "--two-way")["accuracy"] == 1
    assert "66.7%" in entails("evaluate", *arguments).stdout


def test_numeric_labels_need_a_mapping(entails):
    Path("gold.csv").write_text("text,hypothesis,label\nAda won.,Ada won.,0\n")
    arguments = "gold.csv", "--predictions", "gold.csv"
    assert "mapping" in entails("evaluate", *arguments, status=2).stderr
    assert scores(entails, *arguments, "--labels", "0=entailment")["n"] == 1


def test_a_bad_row_is_reported_and_the_rest_is_scored(entails):
    Path("gold.csv").write_text("text,hypothesis,label\nAda won.,Ada won.,yes\n,Ada won.,yes\n")
    result = entails("evaluate", "gold.csv", "--engine", "rules", "--json", status=2)
    assert json.loads(result.stdout)["n"] == 1
    assert "gold.csv, line 3: the text is empty" in result.stderr


def test_a_file_without_gold_is_refused(entails):
    Path("bare.csv").write_text("text,hypothesis\nAda won.,Ada won.\n")
    assert (
        "No pair in bare.csv has a gold label" in entails("evaluate", "bare.csv", status=2).stderr
    )
