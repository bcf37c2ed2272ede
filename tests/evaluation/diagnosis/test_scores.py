import json
import math
import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entails.evaluation.diagnosis.statistics import holm, sign_flip_test, wilson

SYNONYMY, NEGATION, MODIFIER = "lexical:synonymy", "syntactic:negation", "syntactic:modifier"


def test_an_empty_class_is_undefined(study):
    parent = study.add("e", "e", 3)
    study.add("e", "e", 2, SYNONYMY, parent)
    result = study.diagnose()
    found = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    assert (found["cci"], found["cci_negative"], found["cdi"]) == (1, None, None)
    assert found["phenomena"][SYNONYMY]["negative"] == {
        "n": 0,
        "correct": 0,
        "accuracy": None,
        "interval": None,
    }
    row = next(line for line in str(result).splitlines() if line.startswith("system "))
    assert row.split()[-3:] == ["1.00", "undefined", "undefined"]


def test_only_a_zero_below_the_line_is_undefined(study):
    study.add("e", "c")
    study.add("c", "c")
    study.add("e", "e", 1, SYNONYMY)
    study.add("c", "e", 1, NEGATION)
    system = study.diagnose().systems[0]
    assert (system.cci_positive, system.cci_negative, system.cdi) == (0, None, None)


def test_added_negatives_and_undecomposed_pairs_each_have_their_index(study):
    parent = study.add("e", "e")
    study.add("e", "u", 3)
    study.add("e", "e", 2, MODIFIER, parent)
    study.add("u", "e", 2, MODIFIER, parent, operation="inverted")
    result = study.diagnose()
    system = result.systems[0]
    assert {name: each.overall.cci for name, each in system.indices.items()} == {
        "standard": 0.25,
        "decomposed": 1,
        "with_negatives": 0.5,
    }
    assert (system.cci, system.phenomena[MODIFIER].accuracy) == (0.25, 0.5)
    assert system.failures == {"pairs": ["2", "3", "4"], MODIFIER: ["7", "8"]}
    assert result.counts == {"pairs": 4, "decomposed": 1, "atomic": 2, "added_negatives": 2}


def test_cci_by_category_takes_the_originals_in_which_it_occurs(study):
    solved, failed = study.add("e", "e"), study.add("c", "e")
    study.add("e", "e", 1, SYNONYMY, solved)
    study.add("e", "e", 1, SYNONYMY, failed)
    study.add("c", "c", 1, NEGATION, failed)
    study.add("u", "u")
    system = study.diagnose().systems[0]
    by_category = {name: each.cci for name, each in system.cci_categories.items()}
    by_judgement = {name: each.cci for name, each in system.cci_judgements.items()}
    assert by_category == {"lexical": 0.5, "syntactic": 0}
    assert by_judgement == {"entailment": 1, "contradiction": 0, "unknown": None}


@pytest.mark.parametrize(
    ("gold", "said", "two_way", "accuracy"),
    [("c", "u", False, 0), ("c", "u", True, 1), ("n", "u", False, 1), ("c", "n", False, 1)],
)
def test_two_way_gold_and_systems_are_scored_two_way(study, gold, said, two_way, accuracy):
    study.add(gold, said, 1, NEGATION)
    assert study.diagnose(two_way=two_way).systems[0].atomic.accuracy == accuracy


def test_the_interval_of_cdi_reaches_zero_where_there_is_no_gap(study):
    for gold, phenomenon in (("e", SYNONYMY), ("c", NEGATION)):
        for number in range(40):
            parent = study.add(gold, "u" if number % 4 == 0 else gold)
            study.add(gold, "u" if number % 5 == 0 else gold, 1, phenomenon, parent)
    found = study.diagnose().systems[0].indices["standard"]
    assert (found.cdi, found.cdi_interval[0]) == (0, 0)
    assert 0.7 < found.overall.interval[0] < found.overall.cci < found.overall.interval[1] < 1.2


def test_word_overlap_learns_its_threshold_from_the_originals(study):
    study.add("e", "e", text="Ada sold the loaf.", hypothesis="Ada sold a loaf.")
    study.add("u", "e", text="Ada sold a pie.", hypothesis="Bo baked a pie.")
    study.add("c", "e", 1, NEGATION, "1", text="Ada sold it.", hypothesis="Ada never sold it.")
    result = study.diagnose()
    overlap = result.systems[1]
    assert overlap.signature.endswith("threshold:0.750")
    assert (overlap.pairs.accuracy, overlap.atomic.accuracy) == (1, 0)
    means = {label: each.mean for label, each in result.word_overlap["pairs"].items()}
    assert means == {"entailment": 0.75, "unknown": 0.5}


def test_the_biased_baseline_denies_a_pair_with_a_mostly_negative_phenomenon(study):
    denied, plain, misjudged = study.add("c", "c"), study.add("e", "e"), study.add("c", "c")
    study.add("c", "c", 1, NEGATION, denied)
    study.add("e", "e", 1, SYNONYMY, denied)
    study.add("e", "e", 1, SYNONYMY, plain)
    exception = study.add("c", "c", 1, SYNONYMY, misjudged)
    failures = study.diagnose().systems[2].failures
    assert failures == {"pairs": [misjudged], SYNONYMY: [exception], NEGATION: []}


def test_cooccurrence_counts_original_contradictions(study):
    first, second, entailed = study.add("c", "c"), study.add("c", "c"), study.add("e", "e")
    for parent in (first, second, entailed):
        study.add("c", "c", 1, NEGATION, parent)
    study.add("e", "e", 2, SYNONYMY, first)
    study.add("c", "c", 1, MODIFIER, first, operation="opposed")
    found = study.diagnose().to_dict()["cooccurrence"]
    assert found == {NEGATION: {"n": 2, "beside": {SYNONYMY: 1}}}


def test_the_paired_test_counts_a_family_once(study):
    for parent in range(8):
        study.add("c", "c", 1, NEGATION, f"alone {parent}")
    study.add("c", "c", 8, MODIFIER, "one family")
    found = study.diagnose([study.system, lambda text, hypothesis: "entailment"]).comparisons[0]
    assert (found.first, found.second, found.atomic.only_first) == ("system", "lambda", 16)
    assert found.phenomena[NEGATION].p == pytest.approx(2 * 2 / 2**8)
    assert found.phenomena[MODIFIER].p == 1
    assert found.pairs.p is None


@given(st.lists(st.integers(-4, 4), max_size=7))
def test_the_sign_flip_test_is_exact(leads):
    totals = [sum(flipped) for flipped in product(*((lead, -lead) for lead in leads))]
    expected = sum(abs(total) >= abs(sum(leads)) for total in totals) / len(totals)
    assert sign_flip_test(leads) == pytest.approx(expected)


def test_the_sign_flip_test_is_mcnemars_on_single_pairs():
    expected = 2 * sum(math.comb(2000, k) for k in range(951)) / 2**2000
    assert sign_flip_test([1] * 1050 + [-1] * 950 + [0] * 99) == pytest.approx(expected)


def test_textbook_values():
    assert wilson(8, 10) == pytest.approx((0.490, 0.943), abs=0.001)
    assert wilson(3, 3) == pytest.approx((0.439, 1), abs=0.001)
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


@pytest.mark.parametrize(
    ("golds", "said", "expected"),
    [
        ("ecu", "ceu", {"entailment": "contradiction", "contradiction": "entailment"}),
        ("ec", "eu", {"contradiction": "unknown", "unknown": "contradiction"}),
        ("ecu", "nee", {"entailment": "non-entailment", "non-entailment": "entailment"}),
        ("ecu", "ecu", None),
        ("ecu", "ecc", None),
        ("cccce", "eeeee", None),
    ],
)
def test_labels_that_look_permuted(study, golds, said, expected):
    for gold, answer in zip(golds, said, strict=True):
        study.add(gold, answer, 10, MODIFIER)
    result = study.diagnose()
    assert result.systems[0].relabelling == expected
    assert any("look permuted" in each for each in result.warnings) == bool(expected)


def test_guessing_does_not_look_permuted(study):
    choose = random.Random(0).choice
    for _ in range(60):
        study.add(choose("ecu"), choose("ecu"), 1, MODIFIER)
    assert study.diagnose().systems[0].relabelling is None
