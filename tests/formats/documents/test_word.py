import io

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from entails.errors import InputError
from entails.formats import source
from entails.formats.documents import read_document

MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def elements(xml):
    return list(parse_xml(f'<w:body {nsdecls("w")} xmlns:mc="{MC}">{xml}</w:body>'))


def run(words, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


@pytest.fixture
def word():
    return docx.Document()


@pytest.fixture
def read(word, save):
    def read(xml=""):
        word.element.body.extend(elements(xml))
        word.save(content := io.BytesIO())
        return read_document(save(content.getvalue(), "a.docx"))

    return read


def test_headings_lists_and_tables_in_order(word, read):
    word.add_heading("Fares", 2)
    table = word.add_table(3, 2)
    for at, words in enumerate(["To", "Fare", "Oslo", "4", "", "5"]):
        table.cell(*divmod(at, 2)).text = words
    table.cell(1, 0).merge(table.cell(2, 0))
    word.add_paragraph("No dogs", "List Bullet")
    word.add_paragraph("Pay first", "List Number")
    word.sections[0].header.paragraphs[0].text = "Draft"
    document = read()
    assert document.text == (
        "## Fares\n\n| To | Fare |\n|---|---|\n| Oslo | 4 |\n| Oslo | 5 |"
        "\n\n- No dogs\n\n1. Pay first"
    )
    assert document.warnings == ("Page headers were not read.",)


def test_changes_are_accepted_and_wrappers_opened(read):
    document = read(
        f"<w:sdt><w:sdtContent><w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Rent is ')}</w:p>"
        f"<w:p><w:del>{run('never ')}</w:del><w:moveFrom>{run('seldom ')}</w:moveFrom>"
        f"{run('not ', '<w:strike/>')}{run('maybe ', '<w:vanish/>')}<w:ins>{run('due ')}</w:ins>"
        f"<w:hyperlink>{run('here.')}</w:hyperlink></w:p></w:sdtContent></w:sdt>"
    )
    assert document.text == "Rent is due here."
    assert len(document.warnings) == 3


def test_automatic_numbers_are_written_out(word, read):
    forms = [("decimal", "%1"), ("decimal", "%1.%2"), ("lowerRoman", "(%3)")]
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
        for level, (form, pattern) in enumerate(forms)
    )
    word.part.numbering_part.element.extend(
        elements(
            f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'
            '<w:num w:numId="90"><w:abstractNumId w:val="90"/>'
            '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="4"/></w:lvlOverride></w:num>'
        )
    )
    text = read(
        "".join(
            f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="90"/></w:numPr></w:pPr>'
            f"{run('x')}</w:p>"
            for level in (0, 1, 1, 2, 2, 0, 1)
        )
    ).text
    assert text.split()[::2] == ["4.", "4.1", "4.2", "(i)", "(ii)", "5.", "5.1"]


def test_footnotes_and_text_boxes_are_read_once(word, read):
    notes = (
        f'<w:footnotes {nsdecls("w")}><w:footnote w:id="7"><w:p>{run("Not on Sundays.")}</w:p>'
        "</w:footnote></w:footnotes>"
    )
    part = Part(PackURI("/word/footnotes.xml"), "application/xml", notes.encode())
    word.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    box = f"<w:txbxContent><w:p>{run('Book early.')}</w:p></w:txbxContent>"
    document = read(
        f'<w:p>{run("It sails.")}<w:r><w:footnoteReference w:id="7"/></w:r>'
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:r></w:p>"
    )
    assert document.text == "It sails.[1]\n\nBook early.\n\n# Notes\n\n[1] Not on Sundays."


def test_the_unpacked_size_is_limited(read, monkeypatch):
    monkeypatch.setattr(source, "MAX_SIZE", 200_000)
    with pytest.raises(InputError, match="needs more than"):
        read(f"<w:p>{run('a' * 300_000)}</w:p>")
