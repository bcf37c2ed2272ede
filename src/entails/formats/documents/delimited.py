"""CSV and TSV files as a table."""

import csv
from collections import Counter

from entails.errors import InputError
from entails.formats.documents import markdown
from entails.formats.documents.document import Document
from entails.formats.source import MAX_SIZE

_DELIMITERS = "\t;|,"
_SAMPLE_ROWS = 100


def delimited_document(name: str, text: str) -> Document:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_SIZE))
    lines = [line + "\n" for line in text.split("\n")]
    if lines[0].startswith("sep="):  # Excel's note to itself
        lines[0] = "\n"
    delimiter = max(_DELIMITERS, key=lambda each: _regularity(lines[:_SAMPLE_ROWS], each))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = list(reader)
    except csv.Error as error:
        raise InputError(
            f"{name}, line {reader.line_num}: a quoted cell is not closed, or has a quote inside "
            "that is not doubled. Save the file again from a spreadsheet."
        ) from error
    width = next((len(row) for row in rows if sum(map(bool, row)) > 1), 0)
    too_wide = sum(any(cell.strip() for cell in row[width:]) for row in rows) if width else 0
    warning = (
        f"Rows with more cells than the header: {too_wide}. "
        f"Put quotes around a cell that contains {delimiter!r}."
    )
    return Document(name, markdown.table(rows), warnings=(warning,) if too_wide else ())


def _regularity(lines: list[str], delimiter: str) -> int:
    """How many rows the delimiter splits into the same number of cells."""
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)
