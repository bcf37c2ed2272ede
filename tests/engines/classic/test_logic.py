import pytest

import entails
from entails import Label
from entails.analysis.discourse import Discourse
from entails.engines.classic.logic.models import model_sizes

pytestmark = pytest.mark.usefixtures("one_parser")

RULE = "All dogs sleep. Rex is a poodle."
PAIRS = [
    ("Every tenant pays. Ivo is a tenant.", "Ivo pays.", "entailment"),
    ("No tenant pays. Ivo is a tenant.", "Ivo pays.", "contradiction"),
    ("Ivo is a tenant.", "Ada painted a fence.", "unknown"),
]


@pytest.fixture
def alone():
    return entails.train(PAIRS, "logic", settings={"mode": "alone"})


def names(judgement):
    return [feature.name for feature in judgement.workings.features]


@pytest.mark.parametrize(
    ("text", "hypothesis", "label"),
    [
        (RULE, "Rex sleeps.", "entailment"),
        (RULE, "Rex does not sleep.", "contradiction"),
        (RULE, "Rex sleeps. Rex is a dog.", "entailment"),
        (RULE, "Rex sleeps. Rex barks.", "unknown"),
        (RULE, "Rex barks. Rex does not sleep.", "contradiction"),
        ("A poodle is sleeping.", "A dog is sleeping.", "entailment"),
        ("A dog is sleeping.", "A poodle is sleeping.", "unknown"),
        ("Myths:\n\n- All dogs sleep.\n- Rex is a poodle.", "Rex sleeps.", "unknown"),
        ("Rex sleeps. Rex does not sleep.", "Rex sleeps.", "unknown"),
    ],
)
def test_the_prover_alone_decides_or_abstains(alone, text, hypothesis, label):
    judgement = alone.judge(text, hypothesis)
    assert (judgement.label, judgement.basis) == (label, "none")


def test_it_shows_the_result_the_axioms_and_the_premises(alone):
    judgement = alone.judge(f"Ada lives in Oslo. {RULE}", "Rex sleeps.")
    assert names(judgement) == ["prover: entailed", "axiom: poodle ⊏ dog"]
    assert " ".join(span.quote for span in judgement.evidence) == RULE
    assert names(alone.judge(RULE, "Does Rex sleep?")) == ["prover: not translated"]


def test_a_two_way_prover_calls_a_refutation_non_entailment():
    engine = entails.train(PAIRS, "logic", settings={"mode": "alone"}, two_way=True)
    assert engine.judge(RULE, "Rex does not sleep.").label is Label.NON_ENTAILMENT


@pytest.mark.parametrize(
    ("hypothesis", "individuals", "facts"),
    [
        ("An animal chased a cat.", 0, 0),
        ("The cat was chased by a poodle.", 0, 0),
        ("A black poodle chased a cat.", 0, 1),
        ("A cat chased a poodle.", 0, 2),
        ("A poodle chased a cat into a barn.", 1, 2),
    ],
)
def test_a_model_grows_by_what_the_hypothesis_adds(parser, hypothesis, individuals, facts):
    text = Discourse("A poodle chased a cat.", parser).sentences
    sizes = model_sizes(text, Discourse(hypothesis, parser).sentences[0])
    assert (sizes["domain growth"], sizes["model growth"]) == (individuals, facts)
    assert sizes["domain size"] == 3 + individuals


def test_only_the_hybrid_has_shallow_features():
    for mode in ("deep", "hybrid"):
        classifier = entails.train(PAIRS, "logic", settings={"mode": mode}).state.classifier
        used = {term.feature for term in classifier.terms}
        assert {"prover: entailed", "model growth"} <= used
        assert ("word overlap" in used) == (mode == "hybrid")


def test_the_shipped_classifier_reads_little_of_a_long_text(parser):
    filler = " ".join(f"Porter {number} lifted a trunk." for number in range(500))
    text = f"{filler} Ada, who bakes, sold a rye loaf. {filler}"
    judgement = entails.load("logic").judge(text, "Ada sold a loaf.")
    assert judgement.label == "entailment"
    assert names(judgement)[0].startswith("prover:")
    assert "Porter 250 lifted a trunk." not in parser._cache
