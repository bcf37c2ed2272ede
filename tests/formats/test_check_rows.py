import csv
import json

import pytest

from entails.errors import InputError
from entails.formats.check_rows import read_check_rows


@pytest.fixture
def read(tmp_path):
    def read(*rows, **options):
        path = tmp_path / "rows.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return list(read_check_rows(path, **options))

    return read


@pytest.mark.parametrize("source", ["Ada sold it.", ["One.", "Two."], {"stars": 4.5}, "[1]"])
def test_a_source_is_kept_as_it_is(read, source):
    (row,) = read({"contexts": source, "response": 42, "query": "How many?", "label": 7})
    assert (row.id, row.source, row.answer, row.question) == ("1", source, "42", "How many?")


@pytest.mark.parametrize(
    ("cell", "source"),
    [
        ('["One.", "Two."]', ["One.", "Two."]),
        (str(["One.", "Ada's."]), ["One.", "Ada's."]),
        ("['One.' 'Two.']", "['One.' 'Two.']"),
        ("[1] One. [2]", "[1] One. [2]"),
    ],
)
def test_a_list_in_a_cell(tmp_path, cell, source):
    with (tmp_path / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("Document", "Summary"), (cell, "One.")])
    assert next(read_check_rows(tmp_path / "rows.csv")).source == source


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ({"answer": "A."}, "no 'source'"),
        ({"source": " ", "answer": "A."}, "the source is empty"),
        ({"source": "S.", "answer": None}, "the answer is empty"),
        ({"source": "S.", "answer": ["A."]}, "the answer must be a string"),
        ({"source": "S.", "answer": "A.", "question": {}}, "the question must be a string"),
    ],
)
def test_bad_rows(read, row, error):
    assert error in read(row)[0].error


def test_labels(read):
    def labelled(*labels, **mapping):
        rows = read(
            *({"answer": "A.", "label": each} for each in labels), need_source=False, **mapping
        )
        return [getattr(row, "supported", "bad") for row in rows]

    found = labelled("Supported", True, "NO", "not_supported", "maybe", None, labels={})
    assert found == [True, True, False, False, "bad", "bad"]
    mapping = {"1": "supported", "-1": "unsupported"}
    assert labelled(1, "1.0", -1, 2, labels=mapping) == [True, True, False, "bad"]
    with pytest.raises(InputError, match="--labels 1=supported"):
        labelled(1, labels={})
    with pytest.raises(InputError, match="Choose supported or unsupported"):
        labelled(1, labels={"1": "good"})
