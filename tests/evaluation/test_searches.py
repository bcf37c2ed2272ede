import pytest

from entails import InputError, Label
from entails.evaluation import evaluate_searches
from entails.formats import BadRow
from entails.formats.searches import Found, Query

E, C = Label.ENTAILMENT, Label.CONTRADICTION
GOLD = [
    Query("1", "One.", ("a", E)),
    Query("1", "One.", ("b", E)),
    Query("2", "Two.", ("c", C)),
    Query("3", "Three."),
    Query("4", "Four."),
]


def found(row_id, *findings):
    return Found(row_id, frozenset(findings))


ANSWERS = [found("1", ("a", E)), found("2", ("c", C), ("c", E), ("d", C)), found("3"), found("4")]


def test_scores_worked_out_by_hand():
    scores = evaluate_searches(GOLD, ANSWERS, signature="")
    micro, macro = scores.micro, scores.macro
    assert (micro.precision, micro.recall, micro.f1) == pytest.approx((2 / 4, 2 / 3, 4 / 7))
    assert (macro.precision, macro.recall, macro.f1) == pytest.approx((2 / 3, 3 / 4, 7 / 12))
    assert (scores.n, scores.accuracy, scores.novelty_accuracy) == (4, 0.5, 0.75)
    assert (scores.labels["entailment"].support, scores.labels["contradiction"].recall) == (2, 1)
    low, high = scores.intervals["micro_f1"]
    assert low < micro.f1 < high


def test_neither_order_nor_a_repeated_search_matters():
    scores = evaluate_searches(GOLD, ANSWERS, signature="")
    assert evaluate_searches(GOLD[::-1], [*ANSWERS[::-1], ANSWERS[0]], signature="") == scores


def test_with_nothing_to_find_and_nothing_found_only_accuracy_is_defined():
    scores = evaluate_searches(GOLD[3:], ANSWERS[2:], signature="")
    assert (scores.accuracy, scores.micro.f1, scores.macro.f1) == (1, 0, 0)


@pytest.mark.parametrize(
    ("gold", "answers", "message"),
    [
        (GOLD, ANSWERS[:3], "no prediction: '4'"),
        (GOLD, [*ANSWERS, found("9")], "not in the gold: '9'"),
        (GOLD, [*ANSWERS, found("1")], "two different predictions"),
        (GOLD, [*ANSWERS[:3], BadRow("4", "It broke.")], "unusable: It broke"),
        ([*GOLD, Query("4", "Five.")], ANSWERS, "more than one hypothesis"),
        ([BadRow("1", "It broke.")], [], "nothing to score. It broke"),
    ],
)
def test_rows_that_do_not_match_are_refused(gold, answers, message):
    with pytest.raises(InputError, match=message):
        evaluate_searches(gold, answers, signature="")
