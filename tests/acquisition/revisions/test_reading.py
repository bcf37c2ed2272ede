import bz2
import gzip
import lzma
import random
from functools import partial
from xml.etree import ElementTree

import pytest

from entails import InputError
from entails.acquisition.revisions import exports
from entails.acquisition.revisions.parts import parts
from entails.acquisition.revisions.tally import Tally
from entails.acquisition.revisions.wikitext import has_hole, prose


@pytest.fixture
def read(tmp_path):
    def edits_and_tally(*contents):
        paths = [tmp_path / f"file{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        edits, tally = [], Tally()
        for batch in (batch for part in parts(paths) for batch in part.batches()):
            edits += [(*edit.old, *edit.new) for edit in batch.edits]
            tally.add(batch.tally)
        return edits, tally

    return edits_and_tally


@pytest.mark.parametrize(
    "save",
    [
        bytes,
        gzip.compress,
        bz2.compress,
        lzma.compress,
        partial(lzma.compress, format=lzma.FORMAT_ALONE),
        lambda xml: b'\xef\xbb\xbf<?xml version="1.0"?>\r\n' + xml.replace(b"\n", b"\r\n"),
        lambda xml: xml.decode().encode("utf-16"),
        lambda xml: ElementTree.tostring(ElementTree.fromstring(xml)),  # with prefixes
    ],
)
def test_only_changed_paragraphs_are_read_however_the_file_is_saved(read, export, save):
    edits, tally = read(save(export({"Mill": ["Same.\n\nOld café.", "Same.\n\nNew café."]})))
    assert edits == [("Old café.", "New café.")]
    assert not tally.errors


@pytest.mark.parametrize("size", [1, 7, 100])
def test_a_tag_may_be_split_between_blocks(read, export, monkeypatch, size):
    monkeypatch.setattr(exports, "_BLOCK", size)
    assert read(export({"Mill": ["a" * 3000, "b"]}))[0] == [("a" * 3000, "b")]


def test_a_revert_is_dropped_with_what_it_undoes(read, export):
    edits, tally = read(export({"Mill": ["a", "b", "spam", "more spam", "b", "c"]}))
    assert edits == [("a", "b"), ("b", "c")]
    assert tally.counts["revisions.reverted"] == 3


def test_a_paragraph_that_is_put_back_among_other_edits_is_dropped(read, export):
    edits, _ = read(export({"Mill": ["a\n\nx", "spam\n\nx", "spam\n\ny", "a\n\ny"]}))
    assert edits == [("x", "y")]


def test_only_articles_are_mined(read, export):
    edits, tally = read(export({"Talk:Mill": ["a", "b"], "Mill": ["c", "d"]}))
    assert (edits, tally.counts["pages.not_articles"]) == ([("c", "d")], 1)


def test_a_broken_or_oversized_revision_is_skipped_logged_and_counted(read, export):
    versions = ["a", "BROKEN", "x" * (exports.MAX_REVISION + 1), "UNCLOSED", "b"]
    xml = export({"Mill": versions}).replace(b"BROKEN", b"\xff & <")
    edits, tally = read(xml.replace(b"UNCLOSED</text></revision>", b""))
    assert edits == [("a", "b")]
    assert (tally.counts["revisions.broken"], tally.counts["revisions.oversized"]) == (2, 1)
    assert ["Mill" in each for each in tally.warnings] == [True] * 3


@pytest.mark.parametrize("save", [bytes, gzip.compress, lzma.compress])
def test_a_truncated_dump_keeps_what_was_read(read, export, save):
    noise = random.Random(0).randbytes(40_000).hex()
    edits, tally = read(save(export({"Mill": ["a", "b", noise]}))[:-2000])
    assert edits == [("a", "b")]
    assert "cut short" in tally.errors[0]


def test_two_dumps_are_compared_by_page_and_date(read, export):
    old = export({"Mill": ["a"], "Loaf": ["same"], "Gone": ["x"]}, 2009)
    new = export({"Fresh": ["y"], "Newer": ["z"], "Loaf": ["same"], "Mill": ["b"]}, 2010)
    edits, tally = read(old, new)
    assert edits == read(new, old)[0] == [("a", "b")]
    names = "in_first_dump in_second_dump only_in_first_dump only_in_second_dump identical changed"
    assert [tally.counts[f"pages.{name}"] for name in names.split()] == [3, 4, 1, 2, 1, 1]


def test_a_bad_row_is_named_and_the_others_are_read(read):
    edits, tally = read(b'{"old": "a"}\n{"old": "a", "new": 1}\n{"old": "a", "new": "b"}\n')
    assert edits == [("a", "b")]
    assert "line 1" in tally.errors[0]
    assert "line 2" in tally.errors[1]


def test_a_table_without_the_columns_is_refused(read):
    with pytest.raises(InputError, match="no 'old'"):
        read(b"text,hypothesis\na,b\n")


@pytest.mark.parametrize(
    ("wikitext", "runs"),
    [
        ("The '''[[mill|mills]]''' &amp; [[loaf]]s.<ref>{{cite|a}}</ref>", ["The mills & loafs."]),
        ("It ran.{{citation needed|date=May}}<!-- really? -->", ["It ran."]),
        ("== Use ==\n{{Infobox\n| a = b\n}}\nIt {{lang|fr|va}}\nfar.", ["It va far."]),
        ("[[File:a.png|thumb|A [[mill]].]]It ran.[[de:Mühle]]", ["It ran."]),
        ("It ran.<ref>A note that goes on", ["It ran."]),
    ],
)
def test_markup_is_rendered(wikitext, runs):
    assert prose(wikitext) == runs


@pytest.mark.parametrize(
    "middle", ["{{convert|3|km}}", "<math>x</math>", "{{unclosed", "\n{{a}}\n"]
)
def test_what_cannot_be_rendered_leaves_a_mark(middle):
    [run] = prose(f"The mill is {middle} from the town.")
    assert has_hole(run)
