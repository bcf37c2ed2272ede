import json
from pathlib import Path

import openpyxl
import pytest


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_pairs_go_to_standard_output_and_counts_beside_them(entails):
    result = entails("decompose", "--input", "pairs.jsonl")
    found = [(row["parent"], row["label"], row["phenomenon"]) for row in rows(result.stdout)]
    assert found == [
        ("a", "entailment", "syntactic:modifier"),
        ("b", "contradiction", "syntactic:negation"),
        ("c", "unknown", "syntactic:modifier"),
    ]
    assert "3 fully, 0 partly, 0 not at all" in result.stderr


def test_counts_as_json_and_specialized_sets(entails):
    arguments = "--negatives", "--sets", "sets", "--by", "category", "-o", "all.jsonl", "--json"
    counts = json.loads(entails("decompose", "-i", "pairs.jsonl", *arguments).stdout)
    assert counts["phenomena"]["syntactic:modifier"] == {"entailment": 1, "unknown": 2}
    assert counts["originals"]["entailment"] == {"n": 1, "atomic": {"entailment": 1}}
    assert Path("sets/syntactic.jsonl").read_text() == Path("all.jsonl").read_text()


def test_a_spreadsheet_is_corrected_and_read_back(entails):
    entails("decompose", "-i", "pairs.jsonl", "-o", "first.xlsx")
    book = openpyxl.load_workbook("first.xlsx")
    columns = {cell.value: cell.column for cell in book.active[1]}
    book.active.cell(2, columns["phenomenon"]).value = "Hypernymy"
    book.active.cell(4, columns["label"]).value = "Contradiction"
    book.save("second.xlsx")
    read = rows(entails("decompose", "--import", "second.xlsx").stdout)
    assert (read[0]["phenomenon"], read[2]["label"]) == ("lexical:hypernymy", "contradiction")
    result = entails("agreement", "first.xlsx", "second.xlsx", "--pairs", "pairs.jsonl", "--json")
    agreement = json.loads(result.stdout)
    assert agreement["complete"] == agreement["dice"] == pytest.approx(2 / 3)
    assert agreement["labels"]["entailment"]["dice"] == 0


@pytest.mark.parametrize("name", ["saved.csv", "saved.xlsx"])
def test_an_untouched_table_comes_back_the_same(entails, name):
    row = {"id": "=1", "text": "Ada sold a rye loaf.", "hypothesis": "Ada sold a loaf."}
    Path("one.jsonl").write_text(json.dumps(row))
    entails("decompose", "-i", "one.jsonl", "-o", name)
    assert (
        entails("decompose", "--import", name).stdout
        == entails("decompose", "-i", "one.jsonl").stdout
    )


def test_a_mistyped_phenomenon_spoils_only_its_row(entails):
    Path("typed.csv").write_text(
        "text,hypothesis,label,phenomenon\nA ran.,A did not run.,c,syntactic:negaton\n"
        "A ran.,A moved.,e,mine:motion\nA ran.,A moved.,e,modifier\n"
    )
    first, second, third = rows(entails("decompose", "--import", "typed.csv", status=2).stdout)
    assert "line 2" in first["error"]
    assert "syntactic:negation" in first["error"]
    assert second["phenomenon"] == "mine:motion"
    assert "syntactic:modifier or reasoning:modifier" in third["error"]


def test_plain_sentences_give_minimal_pairs(entails):
    Path("notes.txt").write_text("The farmer chased a young poodle.\n")
    found = rows(entails("decompose", "--sentences", "notes.txt").stdout)
    assert {"syntactic:active_passive", "lexical:hypernymy"} <= {row["phenomenon"] for row in found}
    only = rows(entails("decompose", "--sentences", "notes.txt", "--only", "negation").stdout)
    assert {row["phenomenon"] for row in only} == {"syntactic:negation"}


def test_a_bad_row_keeps_its_place(entails):
    with Path("pairs.jsonl").open("a") as file:
        file.write('{"id": "d", "text": "...", "hypothesis": "Ada left."}\n')
    *good, bad = rows(entails("decompose", "-i", "pairs.jsonl", status=2).stdout)
    assert (len(good), bad["id"]) == (3, "d")
    assert "empty" in bad["error"]
