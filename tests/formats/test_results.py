"""Writing results, and reading them back."""

import csv
import json
import os

import pytest

from entails.errors import InputError
from entails.formats import (
    Prediction,
    atomic_output,
    read_json_rows,
    read_predictions,
    write_rows,
)
from entails.proof import Label

PROBABILITIES = {"entailment": 0.75, "contradiction": 0.0, "unknown": 0.25}
JUDGEMENT = {
    "id": "-1",
    "text": "=1+1 is two \ud800",
    "hypothesis": "@Ada sold\na loaf.",
    "label": "entailment",
    "basis": "proof",
    "probabilities": PROBABILITIES,
    "evidence": [{"start": 1, "end": 4, "quote": "+1 "}],
    "steps": [{"phenomenon": "lexical:identity"}],
}
ERROR = {"id": "2", "error": "the text is empty."}


def written(folder, format):
    path = folder / f"out.{format}"
    with atomic_output(path) as stream:
        write_rows([JUDGEMENT, ERROR], stream, format)
    return path


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_written_judgements_are_predictions(tmp_path, format):
    prediction, bad = read_predictions(written(tmp_path, format))
    assert prediction == Prediction("-1", Label.ENTAILMENT, PROBABILITIES, "proof")
    assert bad.id == "2"
    assert bad.error.endswith(": the text is empty.")


def test_json_lines_come_back_unchanged(tmp_path):
    assert list(read_json_rows(written(tmp_path, "jsonl"))) == [(1, JUDGEMENT), (2, ERROR)]


def test_csv_cells_are_never_formulas(tmp_path):
    with written(tmp_path, "csv").open(encoding="utf-8", newline="") as stream:
        row = next(csv.DictReader(stream))
    assert row["text"] == "'=1+1 is two \\ud800"
    assert row["hypothesis"] == "'@Ada sold\na loaf."
    assert (row["id"], row["evidence"], row["p_entailment"]) == ("'-1", "'+1 ", "0.75")


def test_pretty_json_gives_the_line_of_each_object(save):
    assert list(read_json_rows(save(json.dumps(JUDGEMENT, indent=1)))) == [(1, JUDGEMENT)]
    first, second, bad = read_json_rows(save(json.dumps([ERROR, ERROR, 3], indent=1)))
    assert (first, second) == ((2, ERROR), (6, ERROR))
    assert "line 10: expected a JSON object" in bad.error


@pytest.mark.parametrize("content", ["", "[]"])
def test_a_file_without_judgements_is_refused(save, content):
    with pytest.raises(InputError, match="has no rows"):
        list(read_json_rows(save(content)))


def test_predictions_from_a_spreadsheet(save):
    good, bad = read_predictions(save("Label;Prediction;p_entailment\nyes;c;0,125\nyes;e;7\n"))
    assert good == Prediction("1", Label.CONTRADICTION, {"entailment": 0.125})
    assert "line 3: '7' is not a probability" in bad.error


def test_predictions_beside_an_unnamed_column(save):
    assert list(read_predictions(save(",label\n0,yes\n"))) == [Prediction("1", Label.ENTAILMENT)]


def test_an_interrupted_write_leaves_the_old_file(save):
    path = save("old")
    with pytest.raises(KeyboardInterrupt), atomic_output(path) as stream:
        stream.write("new")
        stream.flush()
        raise KeyboardInterrupt
    assert path.read_text() == "old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and modes")
def test_replacing_a_file_keeps_its_mode_and_its_links(save):
    path = save("old")
    path.chmod(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    with atomic_output(link) as stream:
        stream.write("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize("name", ["absent/out.csv", "."])
def test_an_unwritable_path_is_refused_before_any_work(tmp_path, name):
    with pytest.raises(InputError, match="Cannot write"), atomic_output(tmp_path / name):
        pytest.fail("the block must not run")
