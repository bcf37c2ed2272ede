"""Every reader of rows gives the same for a table however it was saved."""

import csv
import io
from dataclasses import replace
from functools import partial

import pytest

from entails.formats import BadRow, read_pairs, read_predictions
from entails.formats.check_rows import CheckRow, read_check_rows
from entails.formats.searches import read_gold_queries, read_queries

HEADER = ["id", "text", "claim", "document_id", "label"]
ROWS = [
    ["a", "Zoë sold a “rye” loaf, for 4 €.", "Zoë sold a loaf; it was rye.", "d1", "entailment"],
    ["b", 'Bo said "no".', "Bo agreed, at the café.", "d2", "contradiction"],
]
READERS = {
    "pairs": read_pairs,
    "checks": partial(read_check_rows, labels={}),
    "queries": read_queries,
    "gold queries": read_gold_queries,
    "predictions": read_predictions,
}


def table(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


SAVED = {
    "semicolons in Windows-1252": table([HEADER, *ROWS], ";", "cp1252"),
    "tabs in UTF-16": table([HEADER, *ROWS], "\t", "utf-16"),
    "UTF-16 without a mark": table([HEADER, *ROWS], ",", "utf-16-le"),
    "UTF-8 with a mark": table([HEADER, *ROWS], ",", "utf-8-sig"),
    "a title and blank rows": table([["Claims, May"], [], HEADER, ROWS[0], [""] * 5, ROWS[1], []]),
    "capitals": table([map(str.title, HEADER), *([*row[:-1], row[-1].upper()] for row in ROWS)]),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("reader", READERS)
def test_the_rows_are_those_of_the_clean_file(tmp_path, reader, saved):
    def rows(content):
        (tmp_path / "rows.csv").write_bytes(content)
        read = READERS[reader](tmp_path / "rows.csv")
        return [replace(row, place="") if isinstance(row, CheckRow) else row for row in read]

    clean = rows(table([HEADER, *ROWS]))
    assert [row.id for row in clean if not isinstance(row, BadRow)] == ["a", "b"]
    assert rows(SAVED[saved]) == clean
