import csv
import json

import pytest
from typer.testing import CliRunner

import entails
from entails.applications.validate.answer_types import expected_by
from entails.applications.validate.slots import filled, read_slot
from entails.applications.validate.spacing import untokenized
from entails.cli.app import app

TEXT = "The Aurora sank in 1912. The Aurora sank in the Baltic Sea. Ada Berg founded Acme."


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Where did the ship sink?", "place"),
        ("In what year did the mill open?", "time"),
        ("How many rooms are in the hotel?", "number"),
        ("Which city hosted the fair?", "place"),
        ("Who founded Acme?", "person"),
        ("Who was Ada Berg?", None),
        ("What is a surgeon?", None),
        ("Did the mill open?", "yes or no"),
    ],
)
def test_the_expected_type(parser, question, kind):
    assert expected_by(question, parser).type == kind


def test_where_is_not_answered_by_a_year(proof_engine):
    candidates = ["1912", "the Red Sea", "the Baltic Sea"]
    result = entails.validate(TEXT, "Where did the Aurora sink?", candidates, engine=proof_engine)
    assert [each.answer for each in result.answers if each.valid] == ["the Baltic Sea"]
    assert (result.answers[-1].answer, result.answers[-1].judgement) == ("1912", None)
    assert all(TEXT[q.start : q.end] == q.quote for q in result.best.judgement.evidence)


def test_tokenized_passages_are_ranked(proof_engine):
    passages = [
        "Acme 's founder likes tea .",
        "It rained .",
        "Acme was founded in 1987 , in Oslo .",
    ]
    result = entails.validate(passages, "When was Acme founded ?", engine=proof_engine)
    assert [each.position for each in result.answers] == [2, 0, 1]
    assert (result.best.answer, result.best.passage) == ("1987", passages[2])


def test_spacing_is_undone_and_plain_text_is_kept():
    plain = "Ada's firm (Acme) didn't pay \"the fee\" of $5, or .5 of it."
    spaced = "Ada 's firm -LRB- Acme -RRB- did n't pay `` the fee '' of $ 5 , or .5 of it ."
    assert untokenized(spaced) == untokenized(plain) == plain


@pytest.mark.parametrize(
    ("slot", "value", "statement"),
    [
        ("per:date_of_birth", "3 May 1950", "Ada was born on 3 May 1950."),
        ("birthPlace", "Oslo", "Ada was born in Oslo."),
        ("cities_of_residence", "Oslo", "Ada lives in Oslo."),
        ("works_for", "Acme", "Ada works for Acme."),
        ("siblings", "Bo", "Bo is a sibling of Ada."),
        ("Y taught X", "Bo", "Bo taught Ada."),
    ],
)
def test_a_slot_becomes_a_statement(slot, value, statement):
    assert filled(read_slot(slot)[0], "Ada", value) == statement


def test_rows_of_both_kinds_keep_their_places(tmp_path):
    rows = [
        {"source": TEXT, "question": "Who founded Acme?", "candidates": "Bo Lund\nAda Berg"},
        {"source": TEXT, "question": ["Who?"]},
        {"document": TEXT, "entity": "Acme", "slot": "founded_by", "value": "Ada Berg"},
    ]
    given, written = tmp_path / "rows.jsonl", tmp_path / "out.csv"
    given.write_text("\n".join(map(json.dumps, rows)))
    command = ["validate", "--engine", "rules", "--input", str(given), "-o", str(written)]
    assert CliRunner().invoke(app, command, catch_exceptions=False).exit_code == 2
    found = list(csv.DictReader(written.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["id"], row["answer"], row["basis"] == "proof") for row in found] == [
        ("1", "Ada Berg", True),
        ("1", "Bo Lund", False),
        ("2", "", False),
        ("3", "Ada Berg", True),
    ]
    assert "must be a string" in found[2]["error"]
