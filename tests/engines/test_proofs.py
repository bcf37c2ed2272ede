"""The rules alone, on model-labelled pairs."""

import json
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent


def rows(name):
    return [json.loads(line) for line in (TESTS / name).read_text(encoding="utf-8").splitlines()]


@pytest.fixture(
    scope="module", params=["data/traps.jsonl", "data/valid.jsonl", "engines/tempting.jsonl"]
)
def judged(request, rules_engine):
    pairs = rows(request.param)
    judgements = rules_engine.judge_all((row["text"], row["hypothesis"]) for row in pairs)
    return list(zip(pairs, judgements, strict=True))


def test_no_proof_is_wrong(judged):
    allowed = {"non-entailment": "contradiction"}
    wrong = [
        row
        for row, judgement in judged
        if judgement.basis == "proof" and judgement.label != allowed.get(row["label"], row["label"])
    ]
    assert wrong == []


def test_every_result_verifies(judged, verifier):
    results = [(row, verifier.verify(judgement)) for row, judgement in judged]
    assert [(row, result.reason) for row, result in results if not result.accepted] == []


@pytest.mark.parametrize(
    ("text", "hypothesis", "label", "between"),
    [
        (
            "The baker who sang sold a rye loaf.",
            "The baker sang.",
            "entailment",
            ["The baker sang."],
        ),
        (
            "A woman is repairing a bicycle.",
            "Nobody is repairing a bicycle.",
            "contradiction",
            ["A person is repairing a bicycle.", "Nobody is repairing a bicycle."],
        ),
        (
            "Ann and Bo are mending an old fence.",
            "A fence is being mended by Bo.",
            "entailment",
            None,
        ),
        (
            "No delegate finished the report.",
            "No delegate finished the report on time.",
            "entailment",
            None,
        ),
        ("There is no man dancing.", "A tall man is dancing.", "contradiction", None),
        (
            "Ada Holt opened the mill. She hired a clerk.",
            "Ada Holt hired a clerk.",
            "entailment",
            None,
        ),
        ("The door is open.", "The door is closed.", "contradiction", None),
        (
            "The pilot failed to land the plane.",
            "The pilot landed the plane.",
            "contradiction",
            None,
        ),
        (
            "The tenant shall paint the fence.",
            "The tenant must paint the fence.",
            "entailment",
            None,
        ),
        ("Ada sang a hymn. Bo left early.", "Bo left. Ada sang a hymn.", "entailment", None),
        (
            "Ada sang a hymn. Bo left early.",
            "Bo did not leave. Ada danced in the old barn.",
            "contradiction",
            None,
        ),
    ],
)
def test_proves(rules_engine, verifier, text, hypothesis, label, between):
    judgement = rules_engine.judge(text, hypothesis)
    assert (judgement.label, judgement.basis) == (label, "proof")
    assert verifier.verify(judgement).outcome == "verified"
    if between:
        assert [step.after for step in judgement.steps] == between


def test_a_pronoun_in_the_hypothesis_is_not_matched_by_its_spelling(rules_engine):
    judgement = rules_engine.judge("Ada came. Bo came later. She sang.", "Ada came. She sang.")
    assert judgement.basis != "proof"
