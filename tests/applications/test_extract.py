import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import entails
from entails.cli.app import app
from entails.formats.documents import Document

TEMPLATE = "X acquired Y"


def pairs(result):
    return [(fact.x.quote, fact.y.quote) for fact in result.facts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It rained. Google bought Fitbit in 2019.", [("Google", "Fitbit")]),
        ("Fitbit was acquired by Google.", [("Google", "Fitbit")]),
        ("Google bought Fitbit and Waze.", [("Google", "Fitbit"), ("Google", "Waze")]),
        ("Google did not buy Fitbit.", []),
        ("Google may buy Fitbit.", []),
        ("Google bought Fitbit. That is false.", []),
    ],
)
def test_only_what_is_asserted_is_found(proof_engine, text, expected):
    result = entails.extract(text, TEMPLATE, engine=proof_engine)
    assert sorted(pairs(result)) == expected
    assert all(text[s.start : s.end] == s.quote for f in result.facts for s in (f.x, f.y))


def test_a_name_and_a_type(rules_engine):
    text = "Mary Smith visited Paris. Mary Smith visited a friend."
    result = entails.extract(text, "trip=X visited Y:place", engine=rules_engine)
    assert [(fact.relation, fact.y.quote) for fact in result.facts] == [("trip", "Paris")]


def test_given_arguments_are_tried_in_both_orders(rules_engine):
    text = "The flood was caused by the storm."
    result = entails.extract(text, "X caused Y", arguments=("flood", (28, 33)), engine=rules_engine)
    assert pairs(result) == [("storm", "flood")]
    assert [fact.x.quote for fact in result.rejected] == ["flood"]
    with pytest.raises(entails.InputError, match="not in the text"):
        entails.extract(text, "X caused Y", arguments=("flood", "rain"), engine=rules_engine)


@pytest.mark.parametrize("template", ["X acquired", "X Y", "X:firm acquired Y", 3, []])
def test_a_bad_template_is_refused(rules_engine, template):
    with pytest.raises(entails.InputError, match=r"template|constraints"):
        entails.extract("Acme grew.", template, engine=rules_engine)


def test_an_index_gives_what_its_documents_give(rules_engine, tmp_path):
    documents = [Document("a", "It rained."), Document("b", "It snowed. Google bought Fitbit.")]
    entails.index(documents, index := tmp_path / "index.db")
    result = entails.extract(index, TEMPLATE, engine=rules_engine)
    assert result == entails.extract(documents, TEMPLATE, engine=rules_engine)
    assert [(fact.document, fact.x.start) for fact in result.facts] == [("b", 11)]


def test_a_folder_with_a_bad_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("news").mkdir()
    for name, text in (("a.txt", "Google bought Fitbit."), ("b.txt", "It rained."), ("c.bin", "")):
        Path("news", name).write_text(text)
    command = ["extract", "news", "-t", TEMPLATE, "--engine", "rules", "-o", "facts.jsonl"]
    assert CliRunner().invoke(app, command, catch_exceptions=False).exit_code == 2
    found, bad = map(json.loads, Path("facts.jsonl").read_text().splitlines())
    assert found["facts"][0]["y"] == {"start": 14, "end": 20, "quote": "Fitbit"}
    assert "c.bin" in bad["error"]
