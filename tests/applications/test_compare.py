import json

import pytest
from typer.testing import CliRunner

import entails
from entails.applications.compare.comparing import compare, compare_all
from entails.cli.app import app

TEXT = "Ada sold a rye loaf."


def test_a_paraphrase_drops_and_adds_nothing(proof_engine):
    result = entails.compare(TEXT, "A rye loaf was sold by Ada.", engine=proof_engine)
    assert (result.paraphrase, result.dropped, result.added) == (True, (), ())
    assert result.relatedness > 4


def test_words_are_placed_in_their_own_text(rules_engine):
    result = compare(rules_engine, TEXT, "Ada sold a loaf.")
    assert (result.forward.label, result.backward.label) == ("entailment", "unknown")
    (dropped,) = result.dropped
    assert (TEXT[dropped.start : dropped.end], dropped.kind, result.added) == ("rye", "words", ())
    assert compare(rules_engine, "Ada sold a loaf.", TEXT).added == result.dropped


def test_a_whole_claim_can_be_dropped(rules_engine):
    result = compare(rules_engine, f"{TEXT} The shop closed at noon.", TEXT)
    assert [(d.kind, d.quote) for d in result.dropped] == [("claim", "The shop closed at noon.")]
    assert [each.label for each in result.claims] == ["entailment", "unknown"]


def test_an_added_negation_is_a_contradiction(rules_engine):
    result = compare(rules_engine, "Ada sold the loaf.", "Ada didn't sell the loaf.")
    assert [(each.quote, each.contradicted) for each in result.added] == [("didn't", True)]
    assert str(result).startswith("CONTRADICTION")


def test_scores_fall_as_the_meaning_moves_away(proof_engine):
    others = [TEXT, "Ada sold a loaf.", "Ada burnt a cake.", "Rain is falling on the hills."]
    results = compare_all(proof_engine, [(TEXT, other) for other in others])
    for name, most, least in (("relatedness", 5, 1), ("translation_score", 1, 0)):
        scores = [getattr(each, name) for each in results]
        assert most == scores[0] > scores[1] > scores[2] > scores[3] >= least
    assert compare(proof_engine, others[2], TEXT).relatedness == results[2].relatedness


@pytest.mark.parametrize(("second", "message"), [("?", "second text has no words"), (3, "string")])
def test_bad_input_is_named(rules_engine, second, message):
    with pytest.raises(entails.InputError, match=message):
        compare(rules_engine, TEXT, second)


def test_a_bad_row_keeps_its_place(tmp_path):
    given, saved = tmp_path / "rows.jsonl", tmp_path / "out.jsonl"
    rows = [{"reference": TEXT, "translation": each} for each in (["x"], "Ada sold a loaf.", 12)]
    given.write_text("".join(json.dumps(row) + "\n" for row in rows))
    arguments = ["compare", "--engine", "rules", "--input", str(given), "-o", str(saved)]
    assert CliRunner().invoke(app, arguments).exit_code == 2
    bad, good, number = map(json.loads, saved.read_text().splitlines())
    assert "must be a string" in bad["error"]
    assert (good["forward"]["label"], good["dropped"][0]["quote"]) == ("entailment", "rye")
    assert number["second"] == "12"
