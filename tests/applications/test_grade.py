import csv
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import entails
from entails.applications.grade.grading import grade, grade_all
from entails.cli.app import app

QUESTION = "Why did the loaf stay flat?"
REFERENCE = "The yeast was dead. The kitchen was cold."


def statuses(result):
    return [each.status for each in result.facets]


def run(*arguments, status=0):
    result = CliRunner().invoke(app, ["grade", "--engine", "rules", *map(str, arguments)])
    assert result.exit_code == status, result.output
    return result


def test_an_answer_that_covers_every_facet_is_correct(proof_engine):
    answer = "The kitchen was chilly, and the yeast had died."
    result = entails.grade(QUESTION, REFERENCE, answer, engine=proof_engine)
    assert (result.label, result.basis) == ("correct", "facets")
    assert statuses(result) == ["covered", "covered"]
    assert REFERENCE[result.facets[1].start : result.facets[1].end] == "The kitchen was cold."


def test_each_facet_has_its_own_status(proof_engine):
    result = grade(proof_engine, QUESTION, REFERENCE, "The kitchen was cold.")
    assert statuses(result) == ["missing", "covered"]
    assert result.basis == "estimate"
    result = grade(proof_engine, QUESTION, REFERENCE, "The yeast was not dead.")
    assert (result.label, result.facets[0].status) == ("contradictory", "contradicted")


def test_repeating_the_question_earns_nothing(proof_engine):
    question = "The loaf stayed flat. What went wrong?"
    reference = "The loaf stayed flat. The yeast was dead."
    echo = grade(proof_engine, question, reference, "The loaf stayed flat.")
    assert (echo.label, statuses(echo)) == ("incorrect", ["repeated", "missing"])
    assert echo.facets[0].given.label == "entailment"
    assert grade(proof_engine, question, reference, "The yeast was dead.").label == "correct"


def test_a_reference_that_is_wholly_in_the_question_can_be_covered(rules_engine):
    question = "The yeast was dead. The tin was round. Which fact explains the flat loaf?"
    result = grade(rules_engine, question, "The yeast was dead.", "The yeast was dead.")
    assert (result.label, statuses(result)) == ("correct", ["covered"])


def test_a_yes_or_no_question_gives_nothing_away(proof_engine):
    yes, no = grade_all(proof_engine, [("Is the oven hot?", "Yes.", a) for a in ("Yes", "No")])
    assert (yes.label, statuses(yes)) == ("correct", ["covered"])
    assert (no.label, statuses(no)) == ("contradictory", ["contradicted"])


def test_the_closest_reference_is_used(rules_engine):
    references = ["The yeast was dead.", "The kitchen was cold."]
    result = grade(rules_engine, QUESTION, references, "The small kitchen was cold.")
    assert (result.label, result.reference) == ("correct", references[1])


@pytest.mark.parametrize("answer", ["I don't know.", "???"])
def test_an_answer_that_claims_nothing_is_incorrect(rules_engine, answer):
    result = grade(rules_engine, QUESTION, REFERENCE, answer)
    assert (result.label, statuses(result)) == ("incorrect", ["missing", "missing"])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ((QUESTION, [], "Cold."), "no reference"),
        ((QUESTION, "...", "Cold."), "reference has no words"),
        ((QUESTION, {"a": "b"}, "Cold."), "reference must be a string"),
        ((QUESTION, REFERENCE, " "), "answer is empty"),
        ((None, REFERENCE, "Cold."), "question must be a string"),
    ],
)
def test_bad_input_is_named(rules_engine, given, message):
    with pytest.raises(entails.InputError, match=message):
        grade(rules_engine, *given)


def test_a_class_is_graded_from_a_spreadsheet(tmp_path):
    given, saved = tmp_path / "class.csv", tmp_path / "marks.csv"
    given.write_text(
        "id,references,answer\n"
        'ada,"The yeast was dead.\nThe kitchen was cold.",The kitchen was cold.\n'
        "bo,The yeast was dead.,\n"
        'cy,"[""It was hot."", ""The yeast was dead.""]",The old yeast was dead.\n'
    )
    run("--input", given, "--question", QUESTION, "-o", saved, status=2)
    ada, bo, cy = csv.DictReader(Path(saved).read_text(encoding="utf-8-sig").splitlines())
    assert (ada["label"], ada["covered"]) == ("correct", "The kitchen was cold.")
    assert "answer is empty" in bo["error"]
    assert (cy["label"], cy["reference"]) == ("correct", "The yeast was dead.")


def test_a_number_is_a_short_answer(tmp_path):
    row = {"question": "How many legs does a spider have?", "reference": 8, "answer": 8.0}
    (tmp_path / "rows.jsonl").write_text(json.dumps(row))
    assert json.loads(run("--input", tmp_path / "rows.jsonl").stdout)["label"] == "correct"


def test_the_command_needs_a_question_and_a_reference():
    assert "--reference" in run("It was cold.", status=2).output
