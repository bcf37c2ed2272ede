"""A proof that is altered so that it no longer holds must fail."""

from dataclasses import replace

import pytest

from entails import Basis, Label, Relation
from entails.proof import Span

TEXT, HYPOTHESIS = "The baker sold a small poodle.", "The baker sold a dog."


@pytest.fixture(scope="module")
def proof(rules_engine):
    judgement = rules_engine.judge(TEXT, HYPOTHESIS)
    assert len(judgement.steps) == 2
    return judgement


def with_step(judgement, position, **changes):
    steps = list(judgement.steps)
    steps[position] = replace(steps[position], **changes)
    return replace(judgement, steps=tuple(steps))


def reworded(judgement, old, new):
    """The same change made everywhere, so that only the reasoning can give it away."""
    text = judgement.text.replace(old, new)
    steps = [
        replace(step, before=step.before.replace(old, new), after=step.after.replace(old, new))
        for step in judgement.steps
    ]
    hypothesis = judgement.hypothesis.replace(old, new)
    evidence = (Span.of(text, 0, len(text)),)
    return replace(
        judgement, text=text, hypothesis=hypothesis, evidence=evidence, steps=tuple(steps)
    )


def under_heading(judgement):
    text = f"Myths:\n{TEXT}"
    return replace(judgement, text=text, evidence=(Span.of(text, 7, len(text)),))


def inside_a_longer_sentence(judgement):
    text = f"It is false that {TEXT}"
    return replace(judgement, text=text, evidence=(Span.of(text, 17, len(text)),))


ALTERATIONS = {
    "label": lambda j: replace(j, label=Label.CONTRADICTION, relation=Relation.ALTERNATION),
    "hypothesis": lambda j: replace(j, hypothesis="The baker sold a cat."),
    "text": lambda j: replace(j, text=TEXT.replace("sold", "lost")),
    "no steps": lambda j: replace(j, steps=()),
    "first step dropped": lambda j: replace(j, steps=j.steps[1:]),
    "last step dropped": lambda j: replace(j, steps=j.steps[:1]),
    "relation": lambda j: with_step(j, 0, relation=Relation.EQUIVALENCE),
    "join": lambda j: with_step(j, 0, join=Relation.EQUIVALENCE),
    "rule": lambda j: with_step(j, 1, rule="same-words"),
    "sense": lambda j: with_step(j, 1, sense="cat.n.01"),
    "model step called a proof": lambda j: with_step(j, 1, by="model", licensed=False),
    "model step called licensed": lambda j: with_step(j, 1, by="model"),
    "downward context": lambda j: reworded(j, "The baker", "No baker"),
    "privative": lambda j: reworded(j, "small", "toy"),
    "no hypernym": lambda j: reworded(j, "dog", "cat"),
    "not asserted": under_heading,
    "part of a sentence": inside_a_longer_sentence,
}


def test_the_proof_itself_is_verified(proof, verifier):
    assert verifier.verify(proof).outcome == "verified"


def test_a_change_that_keeps_the_reasoning_is_verified(proof, verifier):
    assert verifier.verify(reworded(proof, "baker", "farmer")).outcome == "verified"


@pytest.mark.parametrize("alteration", ALTERATIONS)
def test_an_altered_proof_fails(proof, verifier, alteration):
    assert verifier.verify(ALTERATIONS[alteration](proof)).outcome == "failed"


def test_the_failing_step_is_named(proof, verifier):
    assert verifier.verify(reworded(proof, "dog", "cat")).failed_step in (1, 2)


def test_a_step_by_the_model_is_named(proof, verifier):
    assisted = replace(with_step(proof, 1, by="model", licensed=False), basis=Basis.ASSISTED)
    result = verifier.verify(assisted)
    assert (result.outcome, result.model_steps) == ("rests on model", (2,))


def test_other_rules_cannot_be_checked(proof, verifier):
    assert verifier.verify(replace(proof, signature="rules:other")).outcome == "cannot check"


def test_one_claim_does_not_prove_two(rules_engine, verifier):
    both = rules_engine.judge("Ada sang a hymn. Bo left early.", "Bo left. Ada sang a hymn.")
    assert verifier.verify(both).outcome == "verified"
    assert (
        verifier.verify(with_step(both, -1, premises=both.steps[-1].premises[:1])).outcome
        == "failed"
    )
