import json
from pathlib import Path

import pytest


@pytest.fixture
def proof(entails):
    return json.loads(entails("judge", "Ada sold a rye loaf.", "Ada sold a loaf.", "--json").stdout)


def saved(*rows):
    Path("saved.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return "saved.jsonl"


def test_what_judge_wrote_is_accepted(entails):
    entails("judge", "--input", "pairs.jsonl", "-o", "saved.jsonl")
    shown = entails("verify", "saved.jsonl").stdout
    assert "a: verified" in shown
    assert "3 of 3 accepted" in shown


def test_steps_by_the_model_are_named(entails):
    entails("judge", "--input", "pairs.jsonl", "--engine", "model", "-o", "saved.jsonl")
    assert "a: rests on model at step 1" in entails("verify", "saved.jsonl").stdout


def test_the_failing_step_is_named(entails, proof):
    altered = {**proof, "steps": [{**proof["steps"][0], "after": "Ada stole a loaf."}]}
    shown = entails("verify", saved(altered, proof), status=1).stdout
    assert "line 1: failed at step 1" in shown
    report = json.loads(entails("verify", "saved.jsonl", "--json", status=1).stdout)
    assert (report["n"], report["accepted"], report["counts"]["failed"]) == (2, 1, 1)
    assert [result["outcome"] for result in report["results"]] == ["failed", "verified"]


def test_an_error_row_does_not_pass(entails, proof):
    shown = entails("verify", saved(proof, {"id": "x", "error": "Empty."}), status=1).stdout
    assert "x: cannot check. The pair was not judged: Empty." in shown


def test_a_malformed_row_is_bad_input_and_the_rest_is_checked(entails, proof):
    shown = entails("verify", saved({**proof, "label": "maybe"}, proof), status=2).stdout
    assert "saved.jsonl, line 1: Field 'label'" in shown
    assert "1 of 2 accepted" in shown


def test_an_empty_file_does_not_pass(entails):
    assert "saved.jsonl" in entails("verify", saved(), status=2).stderr
