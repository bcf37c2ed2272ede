import pytest
from hypothesis import given
from hypothesis import strategies as st

from entails.evaluation.atomic.agreement import agree
from entails.evaluation.atomic.decomposer import Decomposer, Extent
from entails.evaluation.atomic.negatives import with_negatives
from entails.formats import Pair


@pytest.fixture(scope="module")
def decomposer(rules_engine):
    return Decomposer(rules_engine.parser, rules_engine.toolkit)


def summary(pairs):
    return {(pair.text, pair.hypothesis, pair.label, pair.phenomenon) for pair in pairs}


def test_independent_steps_each_start_from_the_original_text(decomposer):
    text = "The old baker adopted a poodle."
    result = decomposer.decompose(Pair("7", text, "The baker adopted a dog."))
    assert result.extent is Extent.FULLY
    assert summary(result.atomic) == {
        (text, "The baker adopted a poodle.", "entailment", "syntactic:modifier"),
        (text, "The old baker adopted a dog.", "entailment", "lexical:hypernymy"),
    }
    assert [(pair.id, pair.parent) for pair in result.atomic] == [("7.1", "7"), ("7.2", "7")]
    assert {pair.instantiation for pair in result.atomic} >= {"the old baker ⊏ the baker"}


def test_a_step_that_needs_another_starts_from_its_result(decomposer):
    pair = Pair("1", "Mary Holt, the owner of the mill, has arrived.", "Mary Holt owns the mill.")
    first, second = decomposer.decompose(pair).atomic
    assert first.hypothesis == second.text == "Mary Holt is the owner of the mill."
    assert second.phenomenon == "lexical_syntactic:nominalization"


def test_a_contradiction_keeps_its_entailing_steps_apart(decomposer):
    pair = Pair("1", "The grey parrot is dead.", "The parrot is alive.")
    labels = {each.phenomenon: each.label for each in decomposer.decompose(pair).atomic}
    assert labels == {
        "syntactic:modifier": "entailment",
        "lexical:semantic_opposition": "contradiction",
    }


def test_what_only_a_model_could_judge_gives_no_pair(decomposer):
    text = "Mary Holt, a baker, came in with a dripping umbrella."
    partly = decomposer.decompose(Pair("1", text, "Mary Holt came in from the rain."))
    assert partly.extent is Extent.PARTLY
    assert not any("rain" in pair.hypothesis for pair in partly.atomic)
    unrelated = decomposer.decompose(Pair("2", text, "Prices rose."))
    assert (unrelated.extent, unrelated.atomic) == (Extent.NOT_AT_ALL, ())


def test_a_step_that_is_only_likely_gives_no_pair(decomposer):
    pair = Pair("1", "Paris rejected the treaty.", "The French government rejected the treaty.")
    assert decomposer.decompose(pair).atomic == ()


def test_the_antecedent_stays_in_the_text(decomposer):
    text = "Mary opened a shop. She sold bread."
    (pair,) = decomposer.decompose(Pair("1", text, "Mary sold bread.")).atomic
    assert (pair.text, pair.phenomenon) == (text, "discourse:coreference")


@pytest.mark.parametrize(
    ("text", "hypothesis", "negative", "operation", "label"),
    [
        ("Ada sold a rye loaf.", "Ada sold a loaf.", "Ada sold a rye loaf.", "inverted", "unknown"),
        (
            "The farmer chased the thief.",
            "The thief was chased by the farmer.",
            "The farmer was chased by the thief.",
            "misapplied",
            "non-entailment",
        ),
        (
            "Ada has won the race.",
            "Ada won the race.",
            "Ada did not win the race.",
            "opposed",
            "contradiction",
        ),
    ],
)
def test_each_operation_makes_a_negative(decomposer, text, hypothesis, negative, operation, label):
    atomic = decomposer.decompose(Pair("1", text, hypothesis)).atomic
    positive, added = with_negatives(atomic, decomposer)
    assert (added.hypothesis, added.operation, added.label) == (negative, operation, label)
    assert added.phenomenon == positive.phenomenon
    assert added.id != positive.id


def test_the_seed_chooses_among_the_negatives(decomposer):
    atomic = decomposer.decompose(Pair("1", "Ada adopted a poodle.", "Ada adopted a dog.")).atomic
    runs = [with_negatives(atomic, decomposer, seed)[1] for seed in (*range(8), 0)]
    assert runs[0] == runs[-1]
    assert len(set(runs)) > 1


def test_dice_pools_the_pairs():
    first = {"1": {"a", "b"}, "2": {"a"}}
    second = {"1": {"a", "c", "d"}, "2": {"a"}}
    result = agree(first, second, {"1": "entailment", "2": "entailment", "3": "unknown"})
    assert (result.n, result.complete, result.dice) == (3, 2 / 3, 4 / 7)
    assert (result.labels["unknown"].complete, result.labels["unknown"].dice) == (1, None)


annotations = st.dictionaries(
    st.sampled_from("123"), st.frozensets(st.sampled_from("abc"), min_size=1), min_size=1
)


@given(annotations, annotations)
def test_agreement_is_symmetric_and_whole_only_for_the_same_annotation(first, second):
    result = agree(first, second)
    assert result == agree(second, first)
    assert (result.dice == 1) == (result.complete == 1) == (first == second)
