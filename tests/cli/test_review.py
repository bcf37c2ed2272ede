import csv
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from entails.acquisition.mined_rule import MinedRule
from entails.cli.app import app
from entails.logic import Relation

PAIR = "Mary mentored Tom.", "Mary coached Tom."


@pytest.fixture(autouse=True)
def rules(entails):
    mined = (
        MinedRule(
            source="X mentors Y",
            target=target,
            relation=Relation.FORWARD,
            probability=0.9,
            method="revisions",
            frequency=2,
            sources=({"page": "Chess", "revision": 12},),
            examples=(PAIR,),
        )
        for target in ("X coaches Y", "X pays Y", "X knows Y")
    )
    Path("rules.jsonl").write_text("".join(json.dumps(rule.to_dict()) + "\n" for rule in mined))


def decisions():
    return [json.loads(line)["accepted"] for line in Path("rules.jsonl").read_text().splitlines()]


def judged(entails):
    arguments = "--engine", "rules", "--rules", "rules.jsonl", "--json"
    return json.loads(entails("judge", *PAIR, *arguments).stdout)


def test_only_an_accepted_rule_proves_and_a_rejected_one_is_not_used(entails):
    assert judged(entails)["basis"] != "proof"
    entails("review", "rules.jsonl", "--accept", "1")
    result = judged(entails)
    assert (result["label"], result["basis"]) == ("entailment", "proof")
    assert "line 1 (revisions: page Chess, revision 12)" in result["steps"][0]["note"]
    entails("review", "rules.jsonl", "--reject", "1")
    assert not any("mentors" in step["rule"] for step in judged(entails)["steps"])


def test_answers_are_saved_as_they_are_given():
    result = CliRunner().invoke(app, ["review", "rules.jsonl"], input="n\nwhat\ny\n")
    assert decisions() == [False, True, None]
    assert PAIR[1] in result.stdout


def edit_sheet(change):
    with Path("sheet.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    change(rows)
    with Path("sheet.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(reversed(rows))


def test_a_sorted_sheet_is_read_back(entails):
    entails("review", "rules.jsonl", "-o", "sheet.csv")
    edit_sheet(lambda rows: (rows[0].update(accepted="Yes"), rows[1].update(accepted="FALSE")))
    counts = json.loads(entails("review", "rules.jsonl", "--import", "sheet.csv", "--json").stdout)
    assert decisions() == [True, False, None]
    assert counts == {"format": 1, "accepted": 1, "rejected": 1, "undecided": 1}
    assert "exists" in entails("review", "rules.jsonl", "-o", "sheet.csv", status=2).stderr


def test_a_reworded_row_accepts_nothing(entails):
    entails("review", "rules.jsonl", "-o", "sheet.csv")
    edit_sheet(
        lambda rows: [
            row.update(accepted="yes", to=row["to"].replace("pays", "helps")) for row in rows
        ]
    )
    assert "line 4" in entails("review", "rules.jsonl", "--import", "sheet.csv", status=2).stderr
    assert decisions() == [None] * 3
