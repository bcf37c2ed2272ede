import io
import json
import math
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.console import Console

from entails.errors import InputError
from entails.evaluation import LabelScore, evaluate, metrics, render_evaluation
from entails.formats import BadRow, Pair, Prediction
from entails.logic import Relation
from entails.proof import Basis, Judgement, Label

LABELS = dict(zip("ecun", Label, strict=True)) | {"-": None}


def pairs(letters, tags=None):
    return [
        Pair(str(number), f"text {number}", "claim", LABELS[letter], tags and tags[number - 1])
        for number, letter in enumerate(letters, 1)
    ]


def answers(letters):
    return [Prediction(str(number), LABELS[letter]) for number, letter in enumerate(letters, 1)]


def score(gold, predicted, **options):
    return evaluate(pairs(gold), answers(predicted), signature="system", **options)


def test_three_way_scores():
    result = score("eeeccu", "eeucuu")
    assert result.n == 6
    assert result.accuracy == result.three_way_accuracy == 4 / 6
    assert result.two_way_accuracy == 5 / 6
    assert result.labels["unknown"] == LabelScore(precision=1 / 3, recall=1, f1=0.5, support=1)
    assert result.macro_f1 == pytest.approx((0.8 + 2 / 3 + 0.5) / 3)
    assert result.confusion["entailment"] == {"entailment": 2, "contradiction": 0, "unknown": 1}
    assert result.average_precision is result.confidence_weighted_score is None
    assert json.loads(json.dumps(result.to_dict()))["signature"].startswith("system|gold:")


def test_gold_non_entailment_is_matched_row_by_row():
    result = score("nnncu", "cueuu")
    assert (result.accuracy, result.three_way_accuracy) == (3 / 5, None)
    assert score("nnncu", "cueuu", two_way=True).accuracy == 4 / 5


def test_two_way_gold_has_a_two_way_confusion_matrix():
    assert list(score("een", "ecu").confusion) == ["entailment", "non-entailment"]


def test_mutual_information_is_in_bits():
    assert score("ecu", "cue").mutual_information == pytest.approx(math.log2(3))
    assert score("ecu", "eee").mutual_information == 0


def test_ranking_scores():
    predictions = [
        Prediction(str(number), LABELS[letter], {"entailment": probability})
        for number, (letter, probability) in enumerate(
            [("e", 0.9), ("e", 0.8), ("e", 0.6), ("u", 0.05)], 1
        )
    ]
    result = evaluate(pairs("enen"), predictions, signature="")
    assert result.average_precision == pytest.approx((1 + 2 / 3) / 2)
    assert result.confidence_weighted_score == pytest.approx((1 + 1 + 2 / 3 + 3 / 4) / 4)


def test_tied_confidences_score_the_mean_of_their_orders():
    correct = np.array([1.0, 0, 1, 0])
    untied = [
        metrics.confidence_weighted_score(correct, np.array([9.0, *order]))
        for order in permutations([1, 2, 3])
    ]
    tied = metrics.confidence_weighted_score(correct, np.array([9.0, 1, 1, 1]))
    assert tied == pytest.approx(np.mean(untied))


def test_the_interval_is_close_to_the_binomial_one():
    margin = 1.96 * math.sqrt(0.8 * 0.2 / 1000)
    interval = score("e" * 1000, "e" * 800 + "u" * 200).intervals["accuracy"]
    assert interval == pytest.approx((0.8 - margin, 0.8 + margin), abs=0.003)


def test_judgements_are_scored_per_tag_and_per_basis():
    judgements = [
        Judgement(
            text="a",
            hypothesis="b",
            label=Label.ENTAILMENT,
            relation=Relation("forward_entailment"),
            basis=basis,
            probabilities={"entailment": 1.0},
        )
        for basis in (Basis.PROOF, Basis.MODEL, Basis.MODEL)
    ]
    result = evaluate(pairs("eeu", ["QA", None, "QA"]), judgements, signature="")
    assert {tag: group.accuracy for tag, group in result.tags.items()} == {"QA": 0.5, "(none)": 1}
    assert {basis: group.n for basis, group in result.bases.items()} == {"proof": 1, "model": 2}


@pytest.mark.parametrize(
    ("gold", "predictions", "message"),
    [
        (pairs("ee"), answers("e"), "no prediction: '2'"),
        (pairs("e"), answers("ee"), "not in the gold: '2'"),
        (pairs("e"), answers("e") * 2, "more than one prediction: '1'"),
        (pairs("e") * 2, answers("e"), "occur more than once: '1'"),
        (pairs("e"), [BadRow("1", "it broke.")], "id '1' is unusable: it broke"),
        (pairs("-"), answers("e"), "No pair has a gold label"),
    ],
)
def test_rows_that_do_not_match_are_refused(gold, predictions, message):
    with pytest.raises(InputError, match=message):
        evaluate(gold, predictions, signature="")


def test_repeated_ids_in_the_same_order_are_matched_by_position():
    result = evaluate(pairs("e") + pairs("c"), answers("e") + answers("c"), signature="")
    assert (result.n, result.accuracy) == (2, 1)


def test_the_view_names_unscored_rows_and_keeps_tags_as_text():
    gold = [*pairs("e-", ["[/red] :dog: \x1b[2J", None]), BadRow("3", "empty")]
    result = evaluate(gold, answers("e"), signature="[bold]")
    assert (result.n, result.unlabelled, result.unreadable) == (1, ("2",), ("3",))
    output = io.StringIO()
    Console(file=output, width=100).print(render_evaluation(result))
    for expected in ("[/red] :dog: \\x1b[2J", "[bold]", "gold label ('2')", "not be read ('3')"):
        assert expected in output.getvalue()


rows = st.tuples(st.sampled_from("ecun"), st.sampled_from("ecu"), st.sampled_from([0.1, 0.5, 1.0]))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(rows, min_size=1, max_size=20), st.randoms(use_true_random=False))
def test_order_changes_nothing(rows, random):
    gold = pairs([row[0] for row in rows])
    predictions = [
        Prediction(pair.id, LABELS[letter], dict.fromkeys(Label, probability))
        for pair, (_, letter, probability) in zip(gold, rows, strict=True)
    ]
    before = evaluate(gold, predictions, signature="")
    random.shuffle(gold)
    random.shuffle(predictions)
    assert evaluate(gold, predictions, signature="") == before
    assert before.two_way_accuracy >= before.accuracy
