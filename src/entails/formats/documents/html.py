"""Web pages: the text that a reader sees, with its headings, lists and tables."""

import re
from collections.abc import Iterator

from lxml import etree

from entails.errors import InputError
from entails.formats.documents import markdown
from entails.formats.documents.document import Document
from entails.formats.documents.numerals import numeral
from entails.formats.source import Source

Element = etree._Element

_CHARSET = re.compile(
    rb"""<(?:meta|\?xml)\s[^<>]*?(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I
)
_UNSEEN = frozenset(("script", "style", "template", "noscript", "svg", "datalist", "iframe"))
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = re.compile(
    "p|div|section|article|aside|main|nav|header|footer|address|figure|figcaption|details|summary"
    "|form|fieldset|legend|option|button|center|hr|dl|dt|dd|li|table|caption|tr|td|th|title|body"
)
_LIST_TYPES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_STRAY_TEXT = etree.XPath(
    "(. | *[not(self::caption or self::tr)] | .//tr)/text()[normalize-space()]"
)
_MAX_SPAN = 100


def html_document(source: Source) -> Document:
    declared = _CHARSET.search(source.head())
    try:
        text = source.join(source.lines(declared[1].decode() if declared else None))
    except InputError:
        raise
    except ValueError as error:
        raise InputError(
            f"{source.name} declares a character set that is not known. Save it as UTF-8."
        ) from error
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(text.encode(), parser)
    if faults := parser.error_log.filter_from_fatals():  # the parser stops there, without raising
        raise InputError(f"{source.name} is not readable HTML: {faults[0].message}.")
    warnings: list[str] = []
    page = _Writer(warnings)
    try:
        # What follows </html> is shown by browsers, and lies beside the root.
        for part in () if root is None else (root, *root.itersiblings()):
            page.add(part)
    except RecursionError:
        raise InputError(f"{source.name} nests its elements too deeply to be read.") from None
    return Document(source.name, page.text(), warnings=tuple(dict.fromkeys(warnings)))


class _Writer:
    def __init__(self, warnings: list[str]) -> None:
        self._warnings = warnings
        self._blocks: list[str] = []
        self._inline: list[str] = []

    def text(self) -> str:
        self._end_block()
        return "\n\n".join(self._blocks)

    def add(self, element: Element) -> None:
        tag = str(element.tag)
        if tag == "iframe":
            self._warnings.append("Embedded frames were not read.")
        if not self._is_shown(element):
            return
        if tag == "br":
            self._inline.append("\n")
        elif tag == "sup":
            before = self._inline[-1] if self._inline else ""
            self._inline.append(markdown.superscript(before, self._inside(element)))
        elif tag == "q":
            self._inline.append(f"“{self._inside(element)}”")
        elif (block := self._structure(element, tag)) is not None:
            self._end_block()
            self._blocks += [block] if block.strip("# ") else []
        elif _BLOCKS.fullmatch(tag):
            self._end_block()
            self._add_content(element)
            self._end_block()
        else:
            self._add_content(element)

    def _add_content(self, element: Element) -> None:
        self._add_text(element.text)
        for child in element:
            self.add(child)
            self._add_text(child.tail)

    def _add_text(self, text: str | None) -> None:
        if text:
            self._inline.append(text.replace("\n", " "))

    def _end_block(self) -> None:
        lines = "".join(self._inline).split("\n")
        if block := "\n".join(map(markdown.one_line, lines)).strip():
            self._blocks.append(block)
        self._inline = []

    def _inside(self, element: Element) -> str:
        inner = _Writer(self._warnings)
        inner._add_content(element)
        return inner.text()

    def _is_shown(self, element: Element) -> bool:
        style = element.get("style", "")
        if element.tag in _UNSEEN or "hidden" in element.attrib or _HIDING_STYLE.search(style):
            return False
        if element.tag in ("s", "strike", "del") or "line-through" in style.lower():
            self._warnings.append(markdown.STRUCK_OUT)
            return False
        return True

    def _structure(self, element: Element, tag: str) -> str | None:
        """The Markdown for an element that has a form of its own there."""
        if tag in _HEADINGS:
            return markdown.heading(self._inside(element), int(tag[1]))
        if tag in ("ul", "ol"):
            return "\n".join([markdown.one_line(element.text or ""), *self._items(element)]).lstrip(
                "\n"
            )
        if tag == "blockquote":
            return re.sub(r"(?m)^(?=.)", "> ", self._inside(element))
        if tag == "pre":
            return "".join(self._verbatim(element)).strip("\n")
        if tag == "table" and _holds_data(element):
            return self._table(element)
        return None

    def _verbatim(self, element: Element) -> Iterator[str]:
        yield "\n" if element.tag == "br" else element.text or ""
        for child in element:
            if self._is_shown(child):
                yield from self._verbatim(child)
            yield child.tail or ""

    def _items(self, element: Element) -> Iterator[str]:
        number = _number(element, "start")
        for child in element:
            item = _Writer(self._warnings)
            item.add(child)
            item._add_text(child.tail)
            marker = "   "  # for a list that stands directly in a list
            if child.tag == "li":
                number = _number(child, "value", number)
                form = _LIST_TYPES.get(element.get("type", ""), "decimal")
                marker = f"{numeral(number, form)}. " if element.tag == "ol" else "- "
                number += 1
            if text := item.text():
                yield marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), text)

    def _table(self, table: Element) -> str:
        captions = [self._inside(caption) + "\n\n" for caption in table.findall("caption")]
        groups = filter(self._is_shown, table)
        rows = [row for group in groups for row in group.iter("tr") if self._is_shown(row)]
        grid = list(self._grid(rows))
        if _is_fact_sheet(rows):
            facts = ([markdown.one_line(cell).rstrip(":") for cell in row] for row in grid)
            return "".join(captions) + "\n".join(
                f"- {': '.join(dict.fromkeys(fact))}" for fact in facts
            )
        return "".join(captions) + markdown.table(grid)

    def _grid(self, rows: list[Element]) -> Iterator[list[str]]:
        """A cell that spans rows or columns is repeated in each, so that every row stands alone."""
        spanning: dict[tuple[int, int], str] = {}
        for number, row in enumerate(rows):
            cells: list[str] = []
            for cell in row:
                while (number, len(cells)) in spanning:
                    cells.append(spanning.pop((number, len(cells))))
                words = self._inside(cell) if self._is_shown(cell) else ""
                for _ in range(1 if len(row) == 1 else min(_number(cell, "colspan"), _MAX_SPAN)):
                    for below in range(1, min(_number(cell, "rowspan"), len(rows) - number)):
                        spanning[number + below, len(cells)] = words
                    cells.append(words)
            while (number, len(cells)) in spanning:
                cells.append(spanning.pop((number, len(cells))))
            yield cells


def _holds_data(table: Element) -> bool:
    """Or it only arranges the page, and its cells are read as paragraphs."""
    rows = list(table.iter("tr"))
    has_structure = next(table.iterdescendants("table", *_HEADINGS), None) is not None
    is_grid = len(rows) > 1 and any(len(row) > 1 for row in rows)
    return is_grid and not has_structure and not _STRAY_TEXT(table)


def _is_fact_sheet(rows: list[Element]) -> bool:
    """Whether each row is a name and its value, with no header above them."""
    return all([cell.tag for cell in row] == ["th", "td"] for row in rows if len(row) > 1)


def _number(element: Element, attribute: str, default: int = 1) -> int:
    digits = re.match(r"\s*([1-9]\d{0,5})", element.get(attribute, ""))
    return int(digits[1]) if digits else default
