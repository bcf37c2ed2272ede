"""Word documents (docx), as they read once every tracked change is accepted.

python-docx opens the package. Its own view of the text lacks insertions, content controls and
text boxes, so the XML is walked here.
"""

import io
import re
import zipfile
from collections.abc import Iterator

import docx
from docx.oxml import parse_xml

from entails.errors import InputError
from entails.formats.documents import markdown
from entails.formats.documents.document import Document
from entails.formats.documents.word_styles import Element, Numbering, Styles, W, value
from entails.formats.source import Source

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy
_DROPPED = (W + "del", W + "moveFrom", _FALLBACK)
_CHARACTERS = {
    W + "tab": " ",
    W + "ptab": " ",
    W + "br": "\n",
    W + "cr": "\n",
    W + "noBreakHyphen": "-",
}
_NOTICES = {
    **dict.fromkeys(
        (W + "ins", W + "del", W + "moveFrom"), "Tracked changes were read as if accepted."
    ),
    W + "altChunk": "An embedded document was not read.",
    W + "object": "An embedded object was not read.",
    W + "sym": "Characters in a symbol font were not read.",
    _MATH + "oMath": "Equations were not read.",
    "{http://schemas.openxmlformats.org/drawingml/2006/chart}chart": "Charts were not read.",
    "{http://schemas.openxmlformats.org/drawingml/2006/diagram}relIds": "Diagrams were not read.",
}
_UNREAD_PARTS = {"header": "Page headers", "footer": "Page footers", "comments": "Comments"}
_MAX_HEADING_WORDS = 15  # contracts give heading styles to whole clauses
_MAX_COLUMNS = 63  # as in Word


def word_document(source: Source) -> Document:
    content = io.BytesIO(source.content())
    try:
        with zipfile.ZipFile(content) as archive:
            source.check_size(sum(member.file_size for member in archive.infolist()))
        reader = _Reader(docx.Document(content))
        text = reader.text()
    except InputError:
        raise
    except Exception as error:  # python-docx passes on whatever its parsers raise
        raise InputError(
            f"{source.name} is not a readable Word document. "
            "Save it as docx, PDF, CSV or text. If it is a zip archive, unpack it first."
        ) from error
    return Document(source.name, text, warnings=tuple(dict.fromkeys(reader.warnings)))


class _Reader:
    def __init__(self, document: "docx.document.Document") -> None:
        self._body: Element = document.element.body
        self.warnings = [_NOTICES[str(element.tag)] for element in self._body.iter(*_NOTICES)]
        self._parts: dict[str, Element] = {}
        for relation in document.part.rels.values():
            kind = relation.reltype.rpartition("/")[2]
            if kind in ("numbering", "footnotes", "endnotes", *_UNREAD_PARTS):
                part = self._parts[kind] = parse_xml(relation.target_part.blob)
                if kind in _UNREAD_PARTS and any(each.text for each in part.iter(W + "t")):
                    self.warnings.append(f"{_UNREAD_PARTS[kind]} were not read.")
        self._styles = Styles(document.styles.element)
        self._numbering = Numbering(self._parts.get("numbering"), self._styles)
        self._notes = {
            (f"{note.tag!s}Reference", note.get(W + "id")): note
            for kind in ("footnotes", "endnotes")
            for note in self._parts.get(kind, ())
        }
        self._cited: list[Element] = []

    def text(self) -> str:
        blocks = list(self._blocks(self._body))
        if self._cited:
            blocks.append("# Notes")
        for number, note in enumerate(list(self._cited), 1):
            blocks.append(f"[{number}] {' '.join(self._blocks(note))}")
        return "\n\n".join(blocks)

    def _blocks(self, container: Element) -> Iterator[str]:
        carried = ""
        for element in _find(container, "p", "tbl"):
            if element.tag == W + "tbl":
                yield from filter(None, [carried, *self._table(element)])
                carried = ""
                continue
            words = carried + self._words(element)
            # A paragraph whose end was deleted runs on into the next, and has no number.
            runs_on = any(value(element, "pPr", "rPr", change) for change in ("del", "moveFrom"))
            carried = words if runs_on else ""
            if not runs_on and (paragraph := self._paragraph(element, words)):
                yield paragraph
            for box in _find(element, "txbxContent"):
                yield from self._blocks(box)
        if carried:
            yield carried

    def _paragraph(self, paragraph: Element, words: str) -> str:
        marker = self._numbering.marker(paragraph)
        words = "\n".join(map(markdown.one_line, words.split("\n"))).strip()
        level = self._styles.heading_level(paragraph)
        is_sentence = (
            words.endswith((".", ";", ":", ",")) or len(words.split()) > _MAX_HEADING_WORDS
        )
        if words and level and not (marker and is_sentence):
            return markdown.heading(marker + words, level)
        return words and marker + words

    def _words(self, paragraph: Element) -> str:
        words = ""
        for run in _find(paragraph, "r"):
            text = "".join(map(self._characters, run))
            if not text:
                continue
            if self._styles.is_on(run, "strike") or self._styles.is_on(run, "dstrike"):
                self.warnings.append(markdown.STRUCK_OUT)
            elif self._styles.is_on(run, "vanish"):
                self.warnings.append("Hidden text was left out.")
            elif self._styles.setting(run, "rPr", "vertAlign") == "superscript":
                words += markdown.superscript(words, text)
            else:
                words += text
        return words

    def _characters(self, element: Element) -> str:
        tag = str(element.tag)
        if tag == W + "t":
            return element.text or ""
        if (note := self._notes.get((tag, element.get(W + "id")))) is not None:
            self._cited.append(note)
            return f"[{len(self._cited)}]"
        return _CHARACTERS.get(tag, "")

    def _table(self, table: Element) -> Iterator[str]:
        rows = [row for row in _find(table, "tr") if not value(row, "trPr", "del")]
        cells = [list(_find(row, "tc")) for row in rows]
        is_grid = len(rows) > 1 and any(len(row) > 1 for row in cells)
        if not is_grid or table.find(f".//{W}tbl") is not None:  # it only arranges the page
            yield from (block for row in cells for cell in row for block in self._blocks(cell))
            return
        grid: list[list[str]] = []
        for row, row_cells in zip(rows, cells, strict=True):
            texts = [""] * min(int(value(row, "trPr", "gridBefore") or 0), _MAX_COLUMNS)
            for cell in row_cells:
                text = " ".join(re.sub("^#+ ", "", block) for block in self._blocks(cell))
                if grid and value(cell, "tcPr", "vMerge") not in (None, "restart"):
                    text = "".join(grid[-1][len(texts) : len(texts) + 1])
                span = int(value(cell, "tcPr", "gridSpan") or 1) if len(row_cells) > 1 else 1
                texts += [text] * min(span, _MAX_COLUMNS)
            grid.append(texts)
        yield markdown.table(grid)


def _find(element: Element, *names: str) -> Iterator[Element]:
    """The outermost such elements, through any wrappers: links, insertions, content controls."""
    tags = [W + name for name in names]
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _DROPPED:
            yield from _find(child, *names)
