import gzip
import json
import subprocess
import sys

import pytest

from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.documents import Document, read_document, read_documents, record_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_unchanged_but_for_line_ends(save, encoding):
    path = save(gzip.compress("  # The café\r\n\r\nIt is  shut.".encode(encoding)), "a.md.gz")
    assert read_document(path) == Document(str(path), "  # The café\n\nIt is  shut.")


def test_a_pipe_is_read_by_its_content():
    code = "from entails.formats.documents import *; print(read_document('-').text)"
    output = subprocess.check_output([sys.executable, "-c", code], input=b"<html><h1>Fares")
    assert output.strip() == b"# Fares"


def test_pages():
    document = Document("a", "onetwo", (0, 3, 3))
    assert [document.page(offset) for offset in (0, 2, 3, 5)] == [1, 1, 3, 3]
    assert Document("a", "one").page(0) is None


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (" \n", "a.txt", "has no text"),
        ("", "a.html", "has no text"),
        ("", "a.csv", "has no text"),
        ("{\\rtf1 a}", "a.txt", "Rich Text"),
        (b"\xd0\xcf\x11\xe0", "a.docx", "password"),
        ("words", "a.docx", "not a readable Word"),
        ('{"a": 1,\n"b"}', "a.json", "line 2"),
        ('{"a": 1, "a": 2}', "a.json", "two values"),
        ("[" * 500_000, "a.json", "too deeply"),
        ('a,b\n"c,d', "a.csv", "not closed"),
    ],
)
def test_errors_name_the_cause(save, content, name, cause):
    with pytest.raises(InputError, match=cause):
        read_document(save(content, name))


def test_a_record_keeps_each_field_under_its_own_object():
    record = {
        "hours": {"Monday": "9-17"},
        "business_stars": 4.5,
        "takesCards": False,
        "WiFi": None,
        "tags": ["fish", "chips"],
        "owners": [],
        "reviews": [{"text": "Good.\nCheap."}],
    }
    assert record_text(record) == (
        "- business stars: 4.5\n- takes Cards: false\n- WiFi: null\n- tags: fish, chips\n"
        "- owners: (empty)\n\n# hours\n\n- Monday: 9-17\n\n# reviews 1\n\n- text: Good.\n  Cheap."
    )


def test_json_lines_as_one_document(save):
    text = read_document(save('{"fare": 4.50}\n{"fare": "\\ud83d"}', "a.jsonl")).text
    assert text == "# record 1\n\n- fare: 4.50\n\n# record 2\n\n- fare: \ufffd"


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_with_a_title(save, delimiter):
    content = 'Fares~\n\nRoute~Fare\n"Oslo | Bergen"~"4,5"\n~\n'.replace("~", delimiter)
    document = read_document(save(content, "a.csv"))
    assert document.text == "Fares\n\n| Route | Fare |\n|---|---|\n| Oslo \\| Bergen | 4,5 |"
    assert not document.warnings


def test_cells_beyond_the_header_are_kept_and_reported(save):
    document = read_document(save("Route,Fare\nOslo,4,500\nBodø,3", "a.csv"))
    assert "| Oslo | 4 | 500 |" in document.text
    assert "more cells" in document.warnings[0]


def test_a_folder_is_walked_in_order_and_nothing_is_skipped_in_silence(tmp_path):
    (tmp_path / "b").mkdir()
    for name in ("c.txt", "b/z.md", "a.png", ".hidden"):
        (tmp_path / name).write_text("Words.")
    (tmp_path / "b" / "up").symlink_to(tmp_path)
    (tmp_path / "d.txt").symlink_to(tmp_path / "gone")
    found = [
        ("bad", each.id) if isinstance(each, BadRow) else ("read", each.name)
        for each in read_documents([tmp_path, tmp_path / "missing"])
    ]
    expected = {"a.png": "bad", "b/up": "bad", "b/z.md": "read", "c.txt": "read", "d.txt": "bad"}
    expected["missing"] = "bad"
    assert found == [(outcome, str(tmp_path / name)) for name, outcome in expected.items()]


def test_a_corpus_has_a_document_in_each_row(save):
    rows = [{"id": 0, "title": "Fares", "text": "They rose."}, {"text": ""}, {"fare": 4}]
    path = save("{broken\n" + "\n".join(map(json.dumps, rows)), "a.jsonl")
    broken, titled, empty, record = read_documents([path])
    assert "line 1" in broken.error
    assert titled == Document("0", "# Fares\n\nThey rose.")
    assert "`text` is empty" in empty.error
    assert record == Document(f"{path}:4", "- fare: 4")
