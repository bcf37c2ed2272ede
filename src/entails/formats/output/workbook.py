"""Results as an xlsx workbook."""

import re
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from tempfile import TemporaryFile, gettempdir
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from lxml.etree import LxmlError
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

from entails.errors import ResourceError
from entails.formats.output.tables import Table

MAX_CELL = 32_767  # UTF-16 code units
MAX_ROWS = 1_048_576  # in one sheet
_CUT_MARK = " [… cut: too long for a cell]"
# What XML forbids or alters, and an underscore that would be read as the start of an escape.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_NO_DATE = datetime(1980, 1, 1)  # the same results give the same bytes


def write_workbook(results: Iterable[Mapping[str, Any]], table: Table, stream: IO[bytes]) -> int:
    """Returns the number of cells that had to be cut. Each says so at its end."""
    workbook = Workbook(write_only=True)
    workbook.properties.created = workbook.properties.modified = _NO_DATE
    with TemporaryFile() as dated:
        try:
            cut = _fill(workbook, table, results)
            with ZipFile(dated, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                ExcelWriter(workbook, archive).save()
        except LxmlError as error:
            raise ResourceError(
                f"Cannot build the workbook in {gettempdir()} ({error}). "
                "Make room there, or set TMPDIR to another folder."
            ) from error
        finally:
            _close_sheets(workbook)
        _copy_without_dates(dated, stream)
    return cut


def _fill(workbook: Workbook, table: Table, results: Iterable[Mapping[str, Any]]) -> int:
    cut = 0
    for number, row in enumerate(table.rows(results)):
        if number % (MAX_ROWS - 1) == 0:
            sheet = workbook.create_sheet()
            sheet.freeze_panes = "A2"
            sheet.append(table.columns)
        for position, value in enumerate(row):
            if isinstance(value, str):
                text = _escaped(value)
                if _length(text) > MAX_CELL:
                    text, cut = _shortened(text), cut + 1
                row[position] = cell = WriteOnlyCell(sheet, text)
                cell.data_type = "s"  # openpyxl takes "=1+1" for a formula and "#N/A" for an error
                if text.startswith(("=", "+", "-", "@")):
                    cell.quotePrefix = True  # still text after it has been edited
        sheet.append(row)
    return cut


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _shortened(text: str) -> str:
    kept = text.encode("utf-16-le")[: 2 * (MAX_CELL - len(_CUT_MARK))]
    return kept.decode("utf-16-le", errors="ignore") + _CUT_MARK


def _close_sheets(workbook: Workbook) -> None:
    """A sheet that is left open prints a traceback when it is collected."""
    sheet: Any
    for sheet in workbook.worksheets:
        with suppress(Exception):  # it is closed already, or its fault is being reported
            sheet.close()


def _copy_without_dates(workbook: IO[bytes], stream: IO[bytes]) -> None:
    with ZipFile(workbook) as source, ZipFile(stream, "w", ZIP_DEFLATED) as target:
        for member in source.infolist():
            is_huge = member.file_size > 2**30
            with (
                source.open(member) as content,
                target.open(member.filename, "w", force_zip64=is_huge) as copy,
            ):
                shutil.copyfileobj(content, copy)
