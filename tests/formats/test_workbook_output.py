import io
from zipfile import ZipFile

import openpyxl
import pytest

from entails.formats import read_pairs
from entails.formats.output import workbook as workbook_output
from entails.formats.output.tables import JUDGEMENTS


def written(*texts):
    rows = [{"text": text, "hypothesis": "h", "probabilities": {"unknown": 0.5}} for text in texts]
    stream = io.BytesIO()
    return workbook_output.write_workbook(rows, JUDGEMENTS, stream), stream


def read_back(stream, folder):
    (folder / "out.xlsx").write_bytes(stream.getvalue())
    return [pair.text for pair in read_pairs(folder / "out.xlsx")]


@pytest.mark.parametrize("text", ["=1+1", "#N/A", "-1", "007"])
def test_text_stays_text_and_numbers_numbers(text):
    sheet = openpyxl.load_workbook(written(text)[1]).active
    assert (sheet["B2"].value, sheet["B2"].data_type) == (text, "s")
    assert sheet["I2"].value == 0.5


def test_awkward_characters_come_back(tmp_path):
    texts = ["a\x00b\x0bc\x1bd", "a\r\nb", "a_x0041_b", "a\uffffb 🙂"]
    cut, stream = written(*texts, "a\ud800")
    assert (cut, read_back(stream, tmp_path)) == (0, [*texts, "a\\ud800"])


def test_a_cell_that_is_too_long_is_counted_and_marked(tmp_path):
    cut, stream = written("a" * 32_767, "a" * 32_768, "🙂" * 20_000)
    whole, *others = read_back(stream, tmp_path)
    assert (cut, whole) == (2, "a" * 32_767)
    assert all(text.endswith("too long for a cell]") for text in others)
    assert all(len(text.encode("utf-16-le")) <= 2 * 32_767 for text in others)


def test_rows_go_on_in_another_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_output, "MAX_ROWS", 3)
    _, stream = written(*"abcde")
    assert len(openpyxl.load_workbook(stream).worksheets) == 3
    assert read_back(stream, tmp_path) == list("abcde")


def test_a_workbook_does_not_hold_the_time():
    with ZipFile(written("a")[1]) as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {1980}
        assert archive.read("docProps/core.xml").count(b"1980-01-01") == 2
