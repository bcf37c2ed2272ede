"""What every reader of documents gives."""

from bisect import bisect_right
from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    name: str
    text: str  # what is checked; all offsets count characters in this
    page_starts: tuple[int, ...] = ()  # where each page begins, if the format has pages
    warnings: tuple[str, ...] = ()  # what could not be read

    def page(self, offset: int) -> int | None:
        """The page, from 1, on which a character stands."""
        return bisect_right(self.page_starts, offset) or None
