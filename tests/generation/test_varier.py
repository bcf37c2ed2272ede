import json
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from entails.analysis import english
from entails.components import Toolkit
from entails.generation import Varier
from entails.generation.varier import MAX_PER_KIND
from entails.proof import Phenomenon

EXPECTED = tomllib.loads((Path(__file__).parent / "variations.toml").read_text(encoding="utf-8"))
CASES = [(phenomenon, *case) for phenomenon, cases in EXPECTED.items() for case in cases]
REPORT = (
    "The company hired 340 engineers and opened two offices in Berlin. "
    "The board has approved the merger, which was announced in March 2019. "
    "Employees are required to wear a helmet on the building site."
)


def hypotheses(varier, text):
    return [each.hypothesis for each in varier.vary(text)]


@pytest.mark.parametrize(("phenomenon", "text", "label", "hypothesis"), CASES)
def test_a_variation_is_made(varier, phenomenon, text, label, hypothesis):
    made = [(each.move.edit.phenomenon, each.label, each.hypothesis) for each in varier.vary(text)]
    assert (phenomenon, label, hypothesis) in made


def test_every_phenomenon_that_licenses_a_change_is_covered():
    assert set(Phenomenon) - set(map(Phenomenon, EXPECTED)) == {
        Phenomenon.IDENTITY,
        Phenomenon.DISCOURSE_APPOSITION,
        Phenomenon.METONYMY,
        Phenomenon.GENERAL_INFERENCE,
    }


def test_the_rules_engine_proves_each_label_and_proves_nothing_of_an_unknown(varier, rules_engine):
    texts = dict.fromkeys((REPORT, *(case[1] for case in CASES)))
    made = [(text, each) for text in texts for each in varier.vary(text)]
    judged = rules_engine.judge_all((text, each.hypothesis) for text, each in made)
    disputed = [
        (text, each.hypothesis)
        for (text, each), judgement in zip(made, judged, strict=True)
        if judgement.label != each.label
        or (judgement.basis == "proof") == (each.label == "unknown")
    ]
    assert len(made) > 200
    assert disputed == []


def test_a_variation_is_one_licensed_move_from_its_origin(varier):
    variations = varier.vary(REPORT)
    assert {each.origin.index for each in variations} == {0, 1, 2}
    for each in variations:
        assert each.move.licensed
        assert each.move.before.root is each.origin.root
        assert each.hypothesis == english.sentence(each.move.after.root) != each.origin.text


def test_a_resolved_pronoun_names_the_sentence_that_it_needs(varier):
    variations = varier.vary("Mary opened a shop. She sold fresh bread.")
    (resolved,) = (each for each in variations if each.hypothesis == "Mary sold fresh bread.")
    assert [each.text for each in resolved.move.edit.premises] == ["Mary opened a shop."]


def test_variations_are_bounded_distinct_and_the_same_each_time(varier, parser):
    text = "A young woman in a red coat is feeding a small dog near an old bench in a large park."
    variations = varier.vary(text)
    kinds = Counter((each.move.edit.phenomenon, each.label) for each in variations)
    assert max(kinds.values()) == MAX_PER_KIND
    assert len({each.hypothesis for each in variations}) == len(variations)
    assert hypotheses(varier, text) == hypotheses(Varier(parser, Toolkit()), text)


def test_only_and_without_are_honoured(parser):
    def phenomena(**options):
        variations = Varier(parser, Toolkit(**options)).vary("Ada sold a rye loaf.")
        return {each.move.edit.phenomenon for each in variations}

    assert phenomena(only=["negation"]) == {Phenomenon.NEGATION}
    assert phenomena(without=["negation"]) == phenomena() - {Phenomenon.NEGATION}


def test_variations_can_be_chained(varier, rules_engine):
    text = "Mary opened a shop. She sold a rye loaf to a Norwegian tourist."
    second_steps = {
        second.hypothesis
        for first in varier.vary(text)
        if first.label == "entailment"
        for second in varier.vary_tree(first.origin, first.move.after)
        if second.label == "entailment"
    }
    assert "Mary sold a loaf to a Norwegian tourist." in second_steps
    assert rules_engine.judge(text, "Mary sold a loaf to a Norwegian tourist.").basis == "proof"


def test_your_rules_and_glossaries_are_applied(parser, tmp_path):
    glossary, rules = tmp_path / "terms.csv", tmp_path / "rules.jsonl"
    glossary.write_text("term,meaning\nSLA,service level agreement\nlay off,dismiss\n")
    rules.write_text(
        json.dumps({"from": "X audits Y", "to": "X inspects Y"})
        + "\n"
        + json.dumps({"from": "X audits Y", "to": "X fines Y", "probability": 0.6})
    )
    varier = Varier(parser, Toolkit([glossary, rules], only=["paraphrase"]))
    assert hypotheses(varier, "Ada signed the SLA.") == ["Ada signed the service level agreement."]
    assert hypotheses(varier, "The firm laid off the cook.") == ["The firm dismissed the cook."]
    assert hypotheses(varier, "Ada audited the bank.") == ["Ada inspected the bank."]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n ",
        "...",
        "Quarterly results",
        "Did Ada sell a rye loaf?",
        "Myths:\n- Ada sold a rye loaf.",
        "Le boulanger a vendu une baguette dans cette rue.",
        "Ada sold " + "a loaf and " * 60 + "a cake.",
    ],
)
def test_what_is_not_a_plain_assertion_has_no_variations(varier, text):
    assert varier.vary(text) == []


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("Ada bought a fake pistol.", "Ada bought a pistol."),
        ("Ada bought a dog. The poodle barked.", "Ada bought a poodle."),
        ("Ada did not sign any lease.", "Ada signed any lease."),
        ("Every tenant has a key.", "Every tenant does not have a key."),
        ("Ada put the kettle on the stove.", "Ada put the kettle."),
        ("A woman is brushing her hair.", "Her hair is being brushed by a woman."),
        ("Ada has a boat.", "A boat is had by Ada."),
        ("The match stopped at noon.", "The device stopped at noon."),
        ("Ada met the president of Peru.", "Ada met the person of Peru."),
        ("Ada kicked a big, red ball.", "Ada kicked a big, ball."),
        ("The presidents of Peru and Chile arrived.", "The presidents of Chile arrived."),
        ("Shortly after the storm, Ada left.", "Shortly Ada left."),
        ("The plan unfolded before our eyes.", "The plan unfolded prior to our eyes."),
    ],
)
def test_wrong_and_clumsy_sentences_are_not_made(varier, text, unwanted):
    assert unwanted not in hypotheses(varier, text)
