import json

import pytest
from typer.testing import CliRunner

import entails
from entails.cli.app import app
from entails.generation.avoiding import Avoided

TEXT = "The old physician bought a red car in Oslo."


def hypotheses(result):
    return [each.hypothesis for each in result.sentences]


def test_chains_are_proofs_that_verify_after_saving(rules_engine, verifier):
    result = entails.generate("A tall man sold a red kite.", top=100, engine=rules_engine)
    assert "A man sold a kite." in hypotheses(result)
    assert len(set(hypotheses(result))) == len(result.sentences)
    assert not result.has_more
    for saved in json.loads(json.dumps(result.to_dict()))["sentences"]:
        proof = entails.Judgement.from_dict(saved)
        assert (proof.label, proof.basis) == ("entailment", "proof")
        assert verifier.verify(proof).outcome == "verified"


def test_a_downward_context_is_not_weakened(rules_engine):
    found = hypotheses(entails.generate("Nobody bought a red car.", top=50, engine=rules_engine))
    assert "Nobody purchased a red car." in found
    assert all("red" in each and "vehicle" not in each for each in found)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("A cook is grating carrots.", "is carrots"),
        ("The tax is an uncertain solution.", "is a solution"),
        ("Lyon's choir sings in December and Oslo's in May.", "December's"),
        ("The mayor expelled Ada Holt, now branded a murderer.", "branded a person"),
        ("Polish-born Pope John Paul II opened the church.", "in polish"),
    ],
)
def test_tempting_edits_are_not_made(rules_engine, text, wrong):
    found = hypotheses(entails.generate(text, depth=1, top=30, engine=rules_engine))
    assert wrong.lower() not in " ".join(found).lower()


def test_avoiding_steers_beyond_the_depth(rules_engine):
    avoid = ["physicians", "buy", "RED"]
    result = entails.generate(TEXT, avoid=avoid, depth=1, top=3, engine=rules_engine)
    assert len(result.sentences) == 3
    for each in hypotheses(result):
        assert not {"physician", "bought", "red"} & set(each.split())


def test_a_word_outside_the_vocabulary_is_replaced(rules_engine):
    result = entails.generate("Ada strolled to the station.", avoid="stroll", engine=rules_engine)
    assert "Ada walked to the station." in hypotheses(result)


@pytest.mark.parametrize(
    ("word", "text", "is_found"),
    [
        ("mouse", "Two mice ran.", True),
        ("bought", "Ada buys it.", True),
        ("big", "It is bigger.", True),
        ("red car", "Ada has red cars.", True),
        ("red car", "The car is red.", False),
        ("cane", "Ada can go.", False),
        ("ada", "It is Ada's.", True),
    ],
)
def test_inflections(word, text, is_found):
    assert bool(Avoided(word).found_in(text)) is is_found


def test_each_sentence_that_gave_nothing_says_why(rules_engine):
    text = "Is it raining? Ada sneezed. A tall man sang. A brown dog barked."
    result = entails.generate(text, avoid="sneeze, Ada", top=1, engine=rules_engine)
    question, sneeze, dog = result.unused
    assert question.reason == "it is a question"
    assert "“Ada”" in sneeze.reason
    assert "before its turn" in dog.reason
    assert text[dog.start : dog.end] == dog.quote
    assert result.has_more


@pytest.mark.parametrize("options", [{"top": 0}, {"depth": 0}, {"avoid": "?"}, {"avoid": [3]}])
def test_bad_options(rules_engine, options):
    with pytest.raises(entails.InputError):
        entails.generate(TEXT, engine=rules_engine, **options)


def test_rows_have_their_own_words_and_errors(tmp_path):
    rows = [{"id": "a", "text": TEXT, "avoid": ["car"]}, {"text": 7}, {"text": ""}]
    given, output = tmp_path / "rows.jsonl", tmp_path / "out.jsonl"
    given.write_text("".join(json.dumps(row) + "\n" for row in rows))
    arguments = ["generate", "-i", str(given), "-o", str(output), "--avoid", "old", "--top", "1"]
    assert CliRunner().invoke(app, arguments).exit_code == 2
    good, number, empty = map(json.loads, output.read_text().splitlines())
    assert (good["id"], good["avoid"]) == ("a", ["old", "car"])
    assert not {"old", "car"} & set(good["sentences"][0]["hypothesis"].split())
    assert "must be a string" in number["error"]
    assert "empty" in empty["error"]
