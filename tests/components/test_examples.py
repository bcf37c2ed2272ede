"""Each phenomenon shows the four behaviours: neutral, positive, negative and unknown."""

from pathlib import Path

import pytest

import entails
from entails import Label
from entails.components import Toolkit
from entails.components.catalogue import catalogue
from entails.components.examples import descriptions
from entails.conformance import UNRELATED
from entails.engines import ProofEngine
from entails.proof import Phenomenon

BY_RULE = [each for each in Phenomenon if each is not Phenomenon.GENERAL_INFERENCE]
# The same words cannot conflict, and a prover that finds nothing takes no step.
NOT_SHOWN = {
    Phenomenon.IDENTITY: {Label.CONTRADICTION, Label.UNKNOWN},
    Phenomenon.DEDUCTION: {Label.UNKNOWN},
}


@pytest.mark.parametrize("component", Toolkit().components, ids=lambda each: type(each).__name__)
def test_every_built_in_component_conforms(component):
    assert entails.check_component(component) is None


@pytest.mark.parametrize("phenomenon", Phenomenon)
def test_every_phenomenon_has_an_example_of_each_verdict(phenomenon):
    labels = {example.label for example in descriptions()[phenomenon].examples}
    wanted = {Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN}
    assert labels == wanted - NOT_SHOWN.get(phenomenon, set())


@pytest.mark.parametrize("phenomenon", BY_RULE)
def test_every_phenomenon_runs_alone(phenomenon, parser, verifier):
    positive = descriptions()[phenomenon].examples[0]
    toolkit = Toolkit(only=[phenomenon, *positive.needs])
    assert any(phenomenon in component.phenomena for component in toolkit.components)
    engine = ProofEngine(parser, toolkit, model=None)

    judgement = engine.judge(positive.text, positive.hypothesis)
    if positive.is_assumed:
        assert judgement.basis == "none"
    else:
        assert (judgement.label, judgement.basis) == ("entailment", "proof")
        assert phenomenon in {step.phenomenon for step in judgement.steps}
        assert verifier.verify(judgement).outcome == "verified"
    for neutral in engine.judge_all(UNRELATED):
        assert (neutral.label, neutral.steps) == ("unknown", ())


@pytest.mark.parametrize("example", descriptions()[Phenomenon.GENERAL_INFERENCE].examples)
def test_general_inference_is_the_models(example, proof_engine):
    judgement = proof_engine.judge(example.text, example.hypothesis)
    assert judgement.label is example.label
    assert judgement.basis != "proof"
    assert Phenomenon.GENERAL_INFERENCE in {step.phenomenon for step in judgement.steps}


def documented_row(entry):
    example = entry.description.examples[0]
    cells = (
        f"`{entry.phenomenon}`",
        ", ".join(entry.components) or "the model",
        entry.description.does,
        f"{example.text} → {example.hypothesis}" + " †" * example.is_assumed,
    )
    return f"| {' | '.join(cells)} |"


def test_the_table_in_the_docs_is_current():
    page = (Path(__file__).parents[2] / "docs" / "phenomena.md").read_text(encoding="utf-8")
    rows = [line for line in page.splitlines() if line.startswith("| `")]
    assert rows == [documented_row(entry) for entry in catalogue(Toolkit())]
