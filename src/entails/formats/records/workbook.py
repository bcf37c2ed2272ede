"""xlsx workbooks. Every sheet that has the columns is read, in order."""

import io
import warnings
import zipfile
from collections.abc import Iterator

import openpyxl
from openpyxl.utils.escape import unescape

from entails.errors import InputError
from entails.formats.records.fields import Record, Schema
from entails.formats.records.tables import HEADER_SEARCH_ROWS, Header, no_header
from entails.formats.source import Source


def workbook_records(source: Source, schema: Schema) -> Iterator[Record]:
    candidates: list[list[str]] = []
    found = False
    for title, rows in _sheets(source).items():
        header = None
        for number, cells in enumerate(rows, 1):
            place = f"{source.name}, sheet {title!r}, row {number}"
            if header:
                if not header.is_filler(cells):
                    yield header.record(cells, place)
            elif schema.fits(cells):
                header, found = Header(cells, schema, place), True
            elif number <= HEADER_SEARCH_ROWS:
                candidates.append(cells)
    if not found:
        raise no_header(source.name, candidates, schema)


def _sheets(source: Source) -> dict[str, list[list[str]]]:
    content = io.BytesIO(source.content())
    try:
        with zipfile.ZipFile(content) as archive:
            source.check_size(sum(member.file_size for member in archive.infolist()))
        # openpyxl warns of styles and extensions that it would lose on saving; we never save.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            workbook = openpyxl.load_workbook(content, read_only=True, data_only=True)
            sheets = {}
            for sheet in workbook.worksheets:
                sheet.reset_dimensions()  # some writers state a size that leaves rows out
                sheets[sheet.title] = [
                    ["" if value is None else unescape(str(value)) for value in row]
                    for row in sheet.iter_rows(values_only=True)
                ]
            return sheets
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(
            f"{source.name} is not a readable xlsx workbook ({error}). "
            "If it is a zip archive, unpack it first."
        ) from error
