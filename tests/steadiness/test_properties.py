"""What holds for any input. STEADINESS_EXAMPLES=5000 makes a longer search."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import entails
from entails import Label, Relation

examples = settings(max_examples=int(os.environ.get("STEADINESS_EXAMPLES", "100")))

DATA = Path(__file__).parent.parent / "data"
PAIRS = [
    (row["text"], row["hypothesis"])
    for name in ("valid.jsonl", "traps.jsonl")
    for row in map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines())
]
WORDS = """
    a no every the not n't and or if who that without Ada she it dog dogs old barked is was seen by
    in to of failed said than more only nobody two 1994 0 1/0 3.5 million % $ May 31 km ago ² ½ ٣
""".split()  # noqa: SIM905
MARKS = [
    *",.;:()[]\"'?!-—*_`|#“”’…",
    *("'s", "[1]", "**", "\n", "\r\n", "\n\n", "\n- ", "\n# ", "\n1. ", ":\n- ", "\n| a | b |\n"),
    *("\u00a0", "\u200b", "\u00ad", "\ufeff", "\u2028", "\u0301", "\x00", "\ud83d", "😀", "İ", "ß"),
]
PIECES = st.sampled_from([*(f" {word}" for word in WORDS), *MARKS, *(f" {m}" for m in MARKS)])
SALADS = st.lists(PIECES, max_size=14).map(lambda pieces: "Bo" + "".join(pieces))
ANY_TEXT = SALADS | st.text().map("a".__add__)


@st.composite
def damaged_pairs(draw):
    """Real pairs reach far more rules than random words do, so a few pieces are put into them."""
    sides = list(draw(st.sampled_from(PAIRS)))
    for piece in draw(st.lists(PIECES, max_size=3)):
        number = draw(st.integers(0, 20))
        for side in draw(st.sampled_from([(0,), (1,), (0, 1)])):
            words = sides[side].split(" ")
            words[number % len(words)] += piece
            sides[side] = " ".join(words)
    return tuple(sides)


ANY_PAIR = damaged_pairs() | st.tuples(ANY_TEXT, ANY_TEXT)


@examples
@given(ANY_PAIR)
def test_any_pair_gives_a_result_that_verifies(rules_engine, verifier, assert_true_offsets, pair):
    judgement = rules_engine.judge(*pair)
    assert_true_offsets(judgement)
    assert verifier.verify(judgement).outcome == "verified" or judgement.basis != "proof"
    assert verifier.verify(judgement).accepted


@examples
@given(ANY_PAIR, st.none() | st.sampled_from(["Who barked?", "Did Bo sing?"]) | ANY_TEXT)
def test_any_answer_can_be_checked(rules_engine, assert_true_offsets, pair, question):
    check = entails.check(*pair, question, engine=rules_engine)
    assert check.claims or check.asides
    assert_true_offsets(check)


@examples
@given(ANY_TEXT)
def test_every_text_entails_itself(rules_engine, text):
    assert rules_engine.judge(text, text).label == "entailment"


@pytest.fixture(scope="module")
def proofs(rules_engine):
    return [each for each in rules_engine.judge_all(PAIRS[:200:2]) if each.basis == "proof"]


def with_steps(proof, steps):
    return replace(proof, steps=tuple(steps))


def with_step(proof, at, **changes):
    steps = list(proof.steps)
    steps[at] = replace(steps[at], **changes)
    return with_steps(proof, steps)


def with_opposite_verdict(proof, at):
    relation = Relation.ALTERNATION if proof.label == "entailment" else Relation.FORWARD
    changed = with_step(proof, -1, relation=relation, join=relation)
    return replace(changed, relation=relation, label=Label.of(relation))


def with_denied_hypothesis(proof, at):
    denied = f"It is false that {proof.hypothesis}"
    return replace(with_step(proof, -1, after=denied), hypothesis=denied)


ALTERATIONS = [
    with_opposite_verdict,
    with_denied_hypothesis,
    lambda proof, at: with_steps(proof, proof.steps[:at] + proof.steps[at + 1 :]),
    lambda proof, at: with_step(proof, at, after="Nothing is left."),
    lambda proof, at: with_step(proof, at, before="Nothing is left."),
    lambda proof, at: with_step(proof, at, rule="wishful"),
    lambda proof, at: with_step(proof, at, relation=Relation.COVER),
    lambda proof, at: with_step(proof, at, premises=(f"step:{proof.steps[at].id}",)),
    lambda proof, at: replace(proof, text=f"{proof.text} All of the above is false."),
    lambda proof, at: replace(proof, hypothesis=f"{proof.hypothesis} Pigs fly."),
]


@examples
@given(st.data(), st.sampled_from(ALTERATIONS))
def test_any_altered_proof_fails(proofs, verifier, data, alter):
    proof = proofs[data.draw(st.integers(0, len(proofs) - 1))]
    altered = alter(proof, data.draw(st.integers(0, len(proof.steps) - 1)))
    assume(altered != proof)
    assert verifier.verify(altered).outcome == "failed"
