"""Without the model, a rule that the user gave and has not accepted gives an assisted verdict."""

import json

import pytest

from entails.components import Toolkit
from entails.engines import ProofEngine


@pytest.fixture(scope="module")
def engine(parser, tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "mined.jsonl"
    rule = {"from": "X tackle Y", "to": "X address Y", "origin": "mined", "probability": 0.8}
    path.write_text(json.dumps(rule))
    return ProofEngine(parser, Toolkit([path]), model=None)


@pytest.mark.parametrize(
    ("hypothesis", "label"),
    [
        ("The council addressed the shortage.", "entailment"),
        ("The council did not address the shortage.", "contradiction"),
    ],
)
def test_a_mined_rule_gives_a_verdict_but_no_proof(engine, rules_engine, hypothesis, label):
    text = "The council tackled the shortage in May."
    assert rules_engine.judge(text, hypothesis).label == "unknown"
    judgement = engine.judge(text, hypothesis)
    assert (judgement.label, judgement.basis) == (label, "assisted")
    assert 0.75 < judgement.probabilities[label] < 0.8


@pytest.mark.parametrize(
    "pair",
    [
        ("The council addressed the shortage.", "The council tackled the shortage."),
        ("The council did not tackle the shortage.", "The council did not address the shortage."),
        ("The council tackled the shortage. That is false.", "The council addressed the shortage."),
        ("Ada tackled the leak and wrote the book.", "Ada addressed the leak and bought the book."),
        ("Ada wrote the book.", "Ada is the author of the book."),  # built in, and only likely
    ],
)
def test_any_other_doubt_leaves_it_unknown(engine, pair):
    assert engine.judge(*pair).label == "unknown"
