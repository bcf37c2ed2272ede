"""The whole engine, with the real parser and the real model."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import entails
from entails.analysis.discourse import Discourse
from entails.components.reasoning.deduction import leaves_open
from entails.neural import NliModel

FILLER = " ".join(f"Storeroom {number} was repainted last spring." for number in range(400))
FERRY = "The Ardmoor ferry entered service in 1994."


def phenomena(judgement):
    return [step.phenomenon for step in judgement.steps]


def test_rules_do_their_part_and_the_model_the_rest(proof_engine, verifier):
    judgement = proof_engine.judge(
        "British writer Doris Lessing, recipient of the 2007 Nobel Prize in Literature, has said "
        "in an interview that the attack was not that terrible.",
        "Doris Lessing won the Nobel Prize in Literature in 2007.",
    )
    assert (judgement.label, judgement.basis) == ("entailment", "assisted")
    assert {
        "syntactic:apposition",
        "syntactic:argument_realization",
        "lexical_syntactic:nominalization",
    } <= set(phenomena(judgement))
    assert judgement.steps[-1].by == "model"
    assert judgement.steps[-1].id in verifier.verify(judgement).model_steps


def test_an_opposition_that_wordnet_lacks_is_a_step_of_its_own(proof_engine):
    judgement = proof_engine.judge(
        "Mexico's new president, Felipe Calderon, seems to be doing all the right things in "
        "cracking down on Mexico's drug traffickers.",
        "Felipe Calderon is the outgoing President of Mexico.",
    )
    assert judgement.label == "contradiction"
    assert judgement.steps[-1].bindings == {"X": "new", "Y": "outgoing"}


def test_a_proof_never_loads_the_model(monkeypatch):
    monkeypatch.setattr(NliModel, "prepare", lambda self: pytest.fail("the model was loaded"))
    assert entails.load().judge("Ada sold a rye loaf.", "Ada sold a loaf.").basis == "proof"


def test_unrelated_statements_do_not_contradict(proof_engine):
    judgement = proof_engine.judge("A girl is feeding a goat.", "A pilot is landing a plane.")
    assert judgement.label == "unknown"
    assert judgement.steps[-1].rule == "veto:same-event"


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Some sailors are cooks. Some cooks are vegans.", "Some sailors are vegans."),
        ("All pilots are graduates. Ines is a graduate.", "Ines is a pilot."),
        ("No clerks are partners. No partners are trainees.", "No clerks are trainees."),
    ],
)
def test_a_fallacy_is_not_left_to_the_model(proof_engine, verifier, text, hypothesis):
    judgement = proof_engine.judge(text, hypothesis)
    assert judgement.label == "unknown"
    assert verifier.verify(judgement).outcome == "rests on model"


@pytest.mark.parametrize(
    ("text", "hypothesis", "is_open"),
    [
        ("Some sailors are cooks. Some cooks are vegans.", "Some sailors are vegans.", True),
        ("Some sailors are cooks. All cooks are vegans.", "Some sailors are vegans.", False),
        ("Some sailors are cooks. Some cooks are vegans.", "Some sailors make meals.", False),
    ],
)
def test_a_countermodel_counts_only_where_no_word_is_new(parser, text, hypothesis, is_open):
    assert leaves_open(Discourse(text, parser), parser.parse(hypothesis)) is is_open


def test_added_words_are_not_entailed_against_the_model(proof_engine):
    assert proof_engine.judge("She runs a shop.", "She runs a tiny shop.").label == "unknown"


def test_unknown_names_the_words_without_support(proof_engine):
    judgement = proof_engine.judge("Ada sold a loaf.", "Ada  sold a “rye” loaf in Oslo.")
    assert judgement.label == "unknown"
    assert [span.quote for span in judgement.unsupported] == ["rye", "Oslo"]


@pytest.mark.parametrize(
    "text",
    [f"{FERRY} {FILLER}", f"{FILLER} {FERRY} {FILLER}", f"{FILLER} {FERRY}"],
    ids=["first", "middle", "last"],
)
def test_evidence_is_found_anywhere_in_a_long_text(proof_engine, text):
    judgement = proof_engine.judge(text, "The Ardmoor boat has been running since the nineties.")
    assert FERRY in [span.quote for span in judgement.evidence]
    assert judgement.label != "contradiction"


def test_one_endless_sentence_is_read_in_windows(proof_engine, verifier):
    text = FILLER.replace(".", ",")[:4000].lower() + " and the Ardmoor ferry sank in a storm"
    judgement = proof_engine.judge(text, "The Ardmoor ferry sank.")
    assert judgement.label == "entailment"
    assert judgement.evidence[0].end == len(text)
    assert verifier.verify(judgement).accepted


def test_a_bad_pair_does_not_stop_the_others(rules_engine):
    pairs = [("Ada sang.", "Ada sang."), (" ", "Ada sang."), ("Bo left early.", "Bo left.")]
    first, second, third = rules_engine.judge_all(pairs, on_error="yield")
    assert (first.label, third.label) == ("entailment", "entailment")
    assert "text is empty" in str(second)
    with pytest.raises(entails.InputError, match="must be a string"):
        rules_engine.judge("Ada sang.", None)


def test_threads_get_the_results_of_a_batch(proof_engine):
    pairs = [
        (f"{name} fed a hungry cat.", f"{name} gave food to a pet.") for name in ("Ada", "Bo", "Cy")
    ]
    with ThreadPoolExecutor(3) as pool:
        alone = list(pool.map(lambda pair: proof_engine.judge(*pair), pairs))
    assert [each.steps for each in alone] == [each.steps for each in proof_engine.judge_all(pairs)]
