"""What delimited files and worksheets share: a header, and rows of cells under it."""

from entails.errors import InputError
from entails.formats.records.fields import Record, Schema

HEADER_SEARCH_ROWS = 100  # a title, notes and blank rows may stand above the header


class Header:
    def __init__(self, cells: list[str], schema: Schema, place: str) -> None:
        schema.refuse_repeats(cells, place)
        self._names = [cell.strip() for cell in cells]
        self._positions = schema.locate(cells)

    @property
    def width(self) -> int:
        return len(self._names)

    def is_filler(self, cells: list[str]) -> bool:
        """A blank row, or the header once more where two files were joined."""
        stripped = [cell.strip() for cell in cells]
        return not any(stripped) or stripped == self._names

    def record(self, cells: list[str], place: str, error: str | None = None) -> Record:
        values = {
            name: cells[position].strip()
            for name, position in self._positions.items()
            if position < len(cells)
        }
        return Record(place, values, error)


def no_header(name: str, candidates: list[list[str]], schema: Schema) -> InputError:
    """The complaint is about the row that comes closest to being the header."""
    filled = [[cell for cell in cells if cell.strip()] for cells in candidates]
    if not any(filled):
        return InputError(f"{name} is empty.")
    closest = max(filled, key=lambda cells: (len(schema.locate(cells)), min(len(cells), 2)))
    return InputError(f"{name}: a column is missing: {schema.describe_missing(closest)}.")
