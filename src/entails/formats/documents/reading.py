"""Picks the reader for a document. The heavy libraries are imported when a file needs them."""

import re
from dataclasses import replace
from pathlib import Path

from entails.errors import InputError
from entails.formats.documents.delimited import delimited_document
from entails.formats.documents.document import Document
from entails.formats.documents.records import json_values, record_text
from entails.formats.layout.limits import TEXT_LENGTH
from entails.formats.source import Source, open_source

TEXT = ("txt", "text", "md", "markdown", "rst")
HTML = ("html", "htm", "xhtml")
JSON_LINES = ("jsonl", "ndjson")
SUPPORTED = (*TEXT, *HTML, "pdf", "docx", "json", *JSON_LINES, "csv", "tsv")

_COMPRESSED = re.compile(r"\.(?:gz|bz2|xz|zst)$")
_MAGIC = {b"%PDF-": "pdf", b"PK\x03\x04": "docx", b"\xd0\xcf\x11\xe0": "doc", b"{\\rtf": "rtf"}
_OPENINGS = {
    "html": re.compile(rb"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.I),
    "jsonl": re.compile(rb'\s*\{\s*"[^\n]*\}(?:[^\S\n]*\n\s*\{|\s*$)'),
    "json": re.compile(rb'\s*(?:\[\s*)?\{\s*"'),
}
_REFUSALS = {
    "doc": "is an old Office file, or one locked with a password. Save it as docx, without one.",
    "xlsx": "is a workbook, which is not read as a document. Save it as CSV.",
    "rtf": "is in Rich Text Format. Save it as docx or text.",
}


def read_document(path: str | Path) -> Document:
    """One file as one document. "-" is standard input."""
    with open_source(path) as source:
        return document_of(source)


def suffix_of(name: str) -> str:
    return Path(_COMPRESSED.sub("", name.lower())).suffix.removeprefix(".")


def format_of(source: Source) -> str:
    """A binary format shows in the first bytes. For the others, the name counts first."""
    head = source.head().removeprefix(b"\xef\xbb\xbf")
    if binary := next((name for magic, name in _MAGIC.items() if head.startswith(magic)), None):
        # A zip archive names its members in plain bytes. A docx may have a workbook inside.
        is_workbook = binary == "docx" and b"xl/worksheets/" in head and b"word/" not in head
        return "xlsx" if is_workbook else binary
    if (suffix := suffix_of(source.name)) in SUPPORTED:
        return suffix
    return next((name for name, opening in _OPENINGS.items() if opening.match(head)), "txt")


def document_of(source: Source) -> Document:
    document = _read(source)
    TEXT_LENGTH.check(len(document.text), source.name)
    if not document.text.strip():
        raise InputError(" ".join([f"{source.name} has no text.", *document.warnings]))
    return encodable(document)


def encodable(document: Document) -> Document:
    """JSON can hold half of an emoji, which no output or index could take."""
    return replace(document, text=re.sub("[\ud800-\udfff]", "\ufffd", document.text))


def _read(source: Source) -> Document:
    form = format_of(source)
    if form in _REFUSALS:
        raise InputError(f"{source.name} {_REFUSALS[form]}")
    if form == "pdf":
        from entails.formats.documents.pdf import pdf_document

        return pdf_document(source)
    if form == "docx":
        from entails.formats.documents.word import word_document

        return word_document(source)
    if form in HTML:
        from entails.formats.documents.html import html_document

        return html_document(source)
    text = source.join(source.lines())
    TEXT_LENGTH.check(len(text), source.name)  # before it is parsed, which takes far more memory
    if form in ("csv", "tsv"):
        return delimited_document(source.name, text)
    if form in ("json", *JSON_LINES) and text.strip():
        try:
            values = list(json_values(text))
            text = record_text(values[0] if len(values) == 1 else values)
        except ValueError as error:
            raise InputError(f"{source.name} is not readable JSON: {error}.") from error
    return Document(source.name, text)
