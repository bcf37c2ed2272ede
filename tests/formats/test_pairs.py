import bz2
import csv
import gzip
import io
import json
import lzma
import os
import sys
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entails.errors import InputError
from entails.formats import BadRow, Pair, read_pairs, source
from entails.proof import Label

PAIRS = [
    Pair("a", 'Zoë said "hi", and left the café.', "Zoë left.", Label.ENTAILMENT, "speech"),
    Pair("b", "Ada’s loaf cost £3; it was rye.", "It was free.", Label.CONTRADICTION, "price"),
]
HEADER = ["id", "text", "hypothesis", "label", "tag"]
CELLS = [[pair.id, pair.text, pair.hypothesis, pair.label.value, pair.tag] for pair in PAIRS]
OBJECTS = [dict(zip(HEADER, cells, strict=True)) for cells in CELLS]
JSON_LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in OBJECTS)


def table(rows=(HEADER, *CELLS), delimiter=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    return stream.getvalue()


def workbook(*sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def archive():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as packed:
        packed.writestr("pairs.csv", table())
    return stream.getvalue()


SAME_PAIRS = {
    "csv": table(),
    "tsv": table(delimiter="\t"),
    "semicolons": table(delimiter=";"),
    "title": "[Draft] Pairs, March\n\n" + table([HEADER, [], CELLS[0], [""] * 5, CELLS[1]]),
    "names": table([["Pair ID", "PREMISE", "sentence2", "Gold Label", "genre"], *CELLS]),
    "joined": table([HEADER, CELLS[0]]) + "\ufeff" + table([HEADER, CELLS[1]]),
    "old mac": table().replace("\r\n", "\r"),
    "bom": table().encode("utf-8-sig"),
    "utf-16": table(delimiter="\t").encode("utf-16"),
    "windows-1252": table().encode("cp1252"),
    "json lines": JSON_LINES,
    "json array": json.dumps(OBJECTS),
    "pretty json": json.dumps(OBJECTS, indent=2),
    "jq output": "\n".join(json.dumps(row, indent=2) for row in OBJECTS),
    "wrapped json": json.dumps({"version": 1, "data": OBJECTS}, indent=2),
    "gzip": gzip.compress(JSON_LINES.encode()),
    "bzip2": bz2.compress(table().encode("utf-16")),
    "xz": lzma.compress(JSON_LINES.encode()),
    "xlsx": workbook([["Notes"]], [["Title"], [], HEADER, CELLS[0]], [HEADER, CELLS[1]]),
}


@pytest.mark.parametrize("form", SAME_PAIRS)
def test_every_form_gives_the_same_pairs(save, form):
    assert list(read_pairs(save(SAME_PAIRS[form]))) == PAIRS


def test_standard_input_gives_a_row_before_it_ends(monkeypatch):
    reading, writing = os.pipe()
    first, second = JSON_LINES.encode().splitlines(keepends=True)
    with os.fdopen(reading) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        pairs = read_pairs("-")
        os.write(writing, first)
        assert next(pairs) == PAIRS[0]
        os.write(writing, second)
        os.close(writing)
        assert list(pairs) == PAIRS[1:]


def test_a_row_without_an_id_gets_its_number_among_the_rows(save):
    rows = read_pairs(save("Title\nid,text,hypothesis\n\n,a,b\n0,c,d\n,e,f\n"))
    assert [row.id for row in rows] == ["1", "0", "3"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (" ,b", "the text is empty"),
        ("a", "the hypothesis is empty"),
        ("a,b,c", "3 cells stand under 2 columns"),
        ('"a,b', "a quoted cell is not closed"),
    ],
)
def test_a_bad_table_row_spoils_only_itself(save, line, cause):
    path = save(f'text,hypothesis\n{line}\nc,d\n"e, f",g\n')
    bad, *rest = read_pairs(path)
    assert bad.error.startswith(f"{path}, line 2: {cause}")
    assert rest == [Pair("2", "c", "d"), Pair("3", "e, f", "g")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "a", ', "not valid JSON"),
        ('{"text": "a"}', "there is no 'hypothesis'"),
        ('{"text": ["a"], "hypothesis": "b"}', "the text must be a string"),
        ('{"text": null, "hypothesis": "b"}', "the text is empty"),
        ("7", "expected a JSON object"),
    ],
)
def test_a_bad_json_line_spoils_only_itself(save, line, cause):
    path = save(f"{line}\n{JSON_LINES}", "pairs.jsonl")
    bad, *rest = read_pairs(path)
    assert bad.error.startswith(f"{path}, line 1: {cause}")
    assert rest == PAIRS


def test_quotes_are_text_in_a_tsv_file_that_does_not_quote(save):
    rows = [('"Go," she said.', "a"), ('"Unclosed', "b"), ("c", 'closed"'), ('"d', 'e"')]
    path = save("sentence1\tsentence2\n" + "".join(f"{t}\t{h}\n" for t, h in rows))
    assert [(pair.text, pair.hypothesis) for pair in read_pairs(path)] == rows


BAD_FILES = {
    "is empty": " \n",
    "has no rows": "text,hypothesis\n",
    "no 'hypothesis'.*found 'text', 'guess'": "Title\ntext;guess\na;b\n",
    "two columns are named 'text'": "text,hypothesis,text\na,b,c\n",
    "line 3: not valid JSON": '[\n{"text": "a"},\n{"text" "b"}]',
    "damaged or cut short": gzip.compress(JSON_LINES.encode())[:-20],
    "not a text file": bytes(range(32)) * 9,
    "unpack it first": archive(),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_named_with_its_cause(save, cause):
    with pytest.raises(InputError, match=f"pairs.dat.*{cause}"):
        list(read_pairs(save(BAD_FILES[cause], "pairs.dat")))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*absent\.csv: No such file"):
        list(read_pairs(tmp_path / "absent.csv"))


@pytest.mark.parametrize("overhang", [-2, -1, 0])
def test_the_first_accent_may_come_at_the_end_of_the_encoding_sample(save, overhang):
    header = "text,hypothesis\n"
    text = "a" * (source.HEAD_SIZE - len(header) + overhang) + "é"
    [pair] = read_pairs(save(f"{header}{text},b\n"))
    assert (len(pair.text), pair.text[-2:]) == (len(text), "aé")


def test_a_late_change_of_encoding_is_refused(save):
    path = save(("text,hypothesis\n" + "a" * 2**20 + ",café\n").encode("cp1252"))
    with pytest.raises(InputError, match=r"not valid utf-8 at .*caf.*Save it as UTF-8"):
        list(read_pairs(path))


@pytest.mark.parametrize("form", ["json array", "pretty json", "xlsx"])
def test_a_document_over_the_limit_is_refused(save, monkeypatch, form):
    monkeypatch.setattr(source, "MAX_SIZE", 100)
    with pytest.raises(InputError, match="to be read at once"):
        list(read_pairs(save(SAME_PAIRS[form])))


sentences = st.text(' ,;|"\n\\aé🙂', min_size=1).map(str.strip).filter(bool)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(sentences, sentences), min_size=1), st.sampled_from(",;\t"))
def test_what_a_csv_writer_saves_comes_back(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.getbasetemp() / "saved.csv"
    path.write_bytes(table([("text", "hypothesis"), *rows], delimiter).encode())
    assert [(pair.text, pair.hypothesis) for pair in read_pairs(path)] == rows


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(list(SAME_PAIRS)), st.integers(0, 400), st.binary(max_size=4))
def test_a_damaged_file_gives_rows_or_names_itself(tmp_path_factory, form, position, noise):
    content = SAME_PAIRS[form]
    content = content if isinstance(content, bytes) else content.encode()
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(content[:position] + noise + content[position + 2 :])
    try:
        errors = [row.error for row in read_pairs(path) if isinstance(row, BadRow)]
    except InputError as error:
        errors = [str(error)]
    assert all(str(path) in error for error in errors)
