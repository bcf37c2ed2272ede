"""Running headers, footers and page numbers: lines set apart at the same place on several pages."""

import re
from collections import defaultdict
from collections.abc import Iterator

from entails.formats.documents.pdf_lines import Line

_MAX_LINES = 3  # in one margin
_APART = 1.8  # times the size of the type, from baseline to baseline
_NUMBER = re.compile(r"\d{1,5}")
_PAGE_NUMBER = re.compile(r"\W*(?:page )?(\d{1,5}|[ivx]{1,6})(?: ?(?:of|/) ?\d+)?\W*", re.I)


def running_lines(pages: list[list[Line]], body_size: float) -> set[Line]:
    # Larger type is a heading that several pages share.
    apart = {line for page in pages for line in _apart(page) if line.size <= 1.15 * body_size}
    repeated = _repeated(apart)
    bands: dict[int, list[Line]] = defaultdict(list)
    for line in (line for page in pages for line in page):
        bands[_band(line)].append(line)
    running = {line for line in repeated if is_page_number(line)}
    # Where repeats are the rule, the height is a margin. Elsewhere a repeat is chance.
    for lines in bands.values():
        if 2 * len(repeated.intersection(lines)) > len(lines):
            running |= apart.intersection(lines)
    return running


def _band(line: Line) -> int:
    return round(line.height / 3)


def _repeated(lines: set[Line]) -> set[Line]:
    alike: dict[tuple[str, int], set[Line]] = defaultdict(set)
    repeated = set()
    for line in lines:
        if (number := _PAGE_NUMBER.fullmatch(line.words)) and number[1] == str(line.page + 1):
            repeated.add(line)
        for wording in _wordings(line):
            alike[wording, _band(line)].add(line)
    for group in alike.values():
        if len({line.page for line in group}) > 1:
            repeated |= group
    return repeated


def is_page_number(line: Line) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(line.words))


def _apart(page: list[Line]) -> Iterator[Line]:
    upwards = sorted(page, key=lambda line: line.height)
    if len(page) == 1 and is_page_number(page[0]):
        yield page[0]
    for lines in (upwards, upwards[::-1]):
        for count in range(1, min(_MAX_LINES + 1, len(lines))):
            outer, inner = lines[count - 1], lines[count]
            if abs(outer.height - inner.height) > _APART * outer.size:
                yield from lines[:count]


def _wordings(line: Line) -> Iterator[str]:
    """The words as they are, and with each number taken for one that goes up with the page."""
    words = line.words
    yield "roman" if is_page_number(line) and words.isalpha() else words
    for number in _NUMBER.finditer(words):
        yield f"{words[: number.start()]}<{int(number[0]) - line.page}>{words[number.end() :]}"
