import itertools
import json
import random

import pytest

import entails
from entails import InputError, Label
from entails.engines.classic.transform.costs import CostTable, learn_pricing
from entails.engines.classic.transform.scripts import Change, Draft, Slot, Way, cheapest, price

pytestmark = pytest.mark.usefixtures("one_parser")


@pytest.fixture
def engine():
    return entails.load("transform")


def script(judgement):
    return [(each.kind, each.reason, each.target) for each in judgement.workings.operations]


def test_a_chain_of_rules_is_shown_but_not_called_a_proof(engine):
    judgement = engine.judge("Ada sold a rye loaf.", "Ada sold a loaf.")
    assert (judgement.label, judgement.basis, judgement.steps) == ("entailment", "none", ())
    assert [reason for _, reason, _ in script(judgement)] == ["syntactic:modifier"]


@pytest.mark.parametrize(
    ("hypothesis", "label", "operation"),
    [
        ("The nurse did not carry a lamp.", "contradiction", "contradicting"),
        ("The nurse carried a lamp to Oslo for Ivo.", "unknown", "name"),
        ("The nurse was carrying a violin quietly.", "unknown", "unrelated"),
    ],
)
def test_the_script_names_what_stands_in_the_way(engine, hypothesis, label, operation):
    judgement = engine.judge("It rained all day. The nurse carried a lamp.", hypothesis)
    assert judgement.label == label
    assert operation in [reason for _, reason, _ in script(judgement)]
    assert [span.quote for span in judgement.evidence] == ["The nurse carried a lamp."]
    workings = judgement.workings
    assert workings.score == pytest.approx(sum(each.cost for each in workings.operations))
    assert workings.score > workings.threshold


def test_each_sentence_of_the_hypothesis_must_be_reached(engine):
    text = "Ada sold a rye loaf. Ivo fed the old horse."
    both = engine.judge(text, "Ada sold a loaf. Ivo fed the horse.")
    assert (both.label, len(both.evidence)) == ("entailment", 2)
    assert engine.judge(text, "Ada sold a loaf. Ivo did not feed the horse.").label != "entailment"


def test_a_sentence_too_long_to_parse_is_edited_word_by_word(engine):
    long = " and ".join(f"crate{number} arrived" for number in range(60))
    assert script(engine.judge(long, long)) == []
    assert script(engine.judge(long, f"{long} in Oslo")) == [("insert", "noun", "oslo")]


def test_only_a_few_sentences_of_a_long_text_are_parsed(engine, parser):
    filler = " ".join(f"Clerk {number} stamped a form." for number in range(500))
    judgement = engine.judge(f"{filler} Ada sold a rye loaf. {filler}", "Ada sold a loaf.")
    assert judgement.label == "entailment"
    assert "Clerk 250 stamped a form." not in parser._cache


def test_leaving_a_component_out_changes_the_script_and_the_signature(engine):
    other = entails.load("transform", without="modifier")
    assert script(other.judge("Ada sold a rye loaf.", "Ada sold a loaf."))[0][0] == "delete"
    assert other.signature != engine.signature


def insertion(kind):
    return (Change(f"insert: {kind}", "", ""),)


def test_the_cheapest_script_is_the_one_that_brute_force_finds():
    chance = random.Random(0)
    for _ in range(30):
        costs = {f"insert: {number}": chance.random() for number in range(20)}
        own = [[insertion(chance.randrange(20)) for _ in range(3)] for _ in range(3)]
        upper, lower = (
            [[insertion(chance.randrange(20)) for _ in range(3)] for _ in range(3)] for _ in "ab"
        )
        top, middle, leaf = ([Way(changes, None) for changes in ways] for ways in own)
        chain = Slot(top, [(Slot(middle, [(Slot(leaf), lower)]), upper)])
        least = min(
            price(own[0][a] + own[1][b] + own[2][c] + upper[a][b] + lower[b][c], costs)
            for a, b, c in itertools.product(range(3), repeat=3)
        )
        found = cheapest([[Draft((), (), [chain])]], costs)
        assert price(found.changes, costs) == pytest.approx(least)


def test_learning_finds_new_scripts_once_the_costs_have_changed():
    light, noun = Draft((), insertion("light word")), Draft((), insertion("noun"))
    drafts = [[[light]]] * 20 + [[[noun]]] * 20 + [[[light, noun]]]
    assert cheapest(drafts[-1], CostTable()).changes == light.made
    pricing, scripts = learn_pricing(drafts, [1] * 41, [False] * 20 + [True] * 21, 4, 1.0)
    assert scripts[-1].changes == noun.made
    assert pricing.costs["insert: light word"] > pricing.costs["insert: noun"] >= 0


def test_two_way_training_gives_two_way_verdicts():
    text = "Ada sold a rye loaf."
    pairs = [(text, "Ada sold a loaf.", "yes"), (text, "Ada did not sell a loaf.", "contradiction")]
    engine = entails.train(pairs, "transform", two_way=True)
    assert engine.judge("Ivo ran.", "Ivo did not run.").label is Label.NON_ENTAILMENT


def test_a_saved_cost_must_be_a_finite_number(engine, tmp_path):
    saved = json.loads(json.dumps(engine.saved))
    saved["state"]["pricing"]["costs"]["insert: noun"] = float("nan")
    (tmp_path / "engine.json").write_text(json.dumps({"format": 1, **saved}))
    with pytest.raises(InputError, match="insert: noun"):
        entails.load(tmp_path / "engine.json")
