import csv
import json
from pathlib import Path

import pytest

RULES = ("--engine", "rules")


def save(name, *rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def indexed(entails):
    save(
        "corpus.jsonl",
        {"id": 1, "text": "Ada sold a rye loaf."},
        {"id": "fares", "title": "Fares", "text": "A crossing costs 4 euros."},
    )
    save(
        "gold.jsonl",
        {"id": "a", "claim": "Ada sold a loaf.", "document": 1, "label": "entailment"},
        {"id": "a", "claim": "Ada sold a loaf.", "document": "other", "label": "SUPPORTS"},
        {"id": "b", "claim": "Penguins migrate.", "document": "", "label": "unknown"},
    )
    assert "2 documents: 2 added" in entails("index", "corpus.jsonl", "-o", "i.db").stdout
    return entails


def test_index_reports_what_it_left_out_and_keeps_the_rest(indexed):
    save("more.jsonl", {"id": "x", "text": "One."}, {"id": "x", "text": "Two."}, [])
    result = indexed("index", "more.jsonl", "gone.txt", "-o", "i.db", "--json", status=2)
    done = json.loads(result.stdout)
    assert (done["added"], done["documents"], len(done["errors"])) == (1, 3, 3)
    assert all(words in result.stderr for words in ("same id", "line 3", "gone.txt"))


def test_one_search_for_a_person_and_as_json(indexed):
    assert "Ada sold a rye loaf." in indexed("search", "i.db", "Ada sold a loaf.", *RULES).stdout
    row = json.loads(indexed("search", "i.db", "Ada sold a loaf.", "--json", *RULES).stdout)
    assert (row["novel"], row["candidates"], row["hits"][0]["document"]) == (False, 1, "1")


def test_bad_rows_keep_their_places(indexed):
    rows = [{"claim": "Ada sold a loaf."}, {"claim": 5}, {"id": "z", "claim": "?"}, {"x": 1}]
    save("rows.jsonl", *rows, {"hypothesis": "Penguins migrate."})
    result = indexed("search", "i.db", "--input", "rows.jsonl", *RULES, status=2)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["id"] for row in rows] == ["1", "2", "z", "4", "5"]
    assert [row.get("novel") for row in rows] == [False, None, None, None, True]
    assert "3 rows could not be searched for" in result.stderr


def test_csv_has_a_row_for_each_hit_and_html_the_quotation(indexed):
    for name in ("out.csv", "out.html"):
        indexed("search", "i.db", "-i", "gold.jsonl", "-o", name, *RULES)
    rows = list(csv.DictReader(Path("out.csv").read_text().splitlines()))
    assert [(row["id"], row["document"], row["evidence"]) for row in rows[1:]] == [
        ("a", "1", "Ada sold a rye loaf."),
        ("b", "", ""),
    ]
    assert "rye" in Path("out.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("search", "i.db"), "either a hypothesis"),
        (("search", "i.db", "Ada sold it.", "-o", "i.db"), "is the input"),
        (("search", "i.db", "Ada sold it.", "--budget", "0"), "at least 1"),
        (("search", "corpus.jsonl", "Ada sold it."), "not an index"),
        (("index", "gold.jsonl", "-o", "corpus.jsonl"), "not an index"),
        (("index", "corpus.jsonl", "-o", "nowhere/i.db"), "folder exists"),
        (("index", "corpus.jsonl", "-o", "."), "not a regular file"),
        (("evaluate", "gold.jsonl"), "either --index or --predictions"),
        (("evaluate", "gold.jsonl", "--index", "i.db", "--two-way"), "for pairs"),
        (("evaluate", "pairs.jsonl", "--budget", "9"), "needs --index"),
    ],
)
def test_bad_usage(indexed, arguments, message):
    assert message in indexed(*arguments, status=2).stderr


def test_evaluate_gives_the_same_scores_from_the_index_and_from_saved_searches(indexed):
    indexed("search", "i.db", "-i", "gold.jsonl", "-o", "out.jsonl", *RULES)
    for source in (("--index", "i.db", *RULES), ("--predictions", "out.jsonl")):
        scores = json.loads(indexed("evaluate", "gold.jsonl", "--json", *source).stdout)
        assert scores["n"] == 2
        assert scores["micro"] == pytest.approx({"precision": 1, "recall": 0.5, "f1": 2 / 3})
    assert "F1 66.7%" in indexed("evaluate", "gold.jsonl", "--predictions", "out.jsonl").stdout


def test_a_gold_label_without_its_document_is_reported(indexed):
    save(
        "gold.jsonl",
        {"claim": "Ada sold a loaf.", "document": "1", "label": "entailment"},
        {"claim": "Ada sang.", "label": "entailment"},
    )
    result = indexed("evaluate", "gold.jsonl", "--index", "i.db", "--json", *RULES, status=2)
    assert json.loads(result.stdout)["unreadable"] == ["2"]
    assert "must name one document" in result.stderr
