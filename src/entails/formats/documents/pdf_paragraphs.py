"""Joins the lines of a PDF into paragraphs, across columns and pages."""

import re
from collections import Counter
from itertools import pairwise

from entails.formats.documents.pdf_lines import BROKEN_WORD, Line
from entails.formats.layout.lines import dangles, ends_sentence

BULLET = re.compile("[•●▪◦■○‣\uf0a7\uf0b7] ?")  # the last two as Word writes them

_SIZE_STEP = 1.12  # type that differs by less counts as the same size


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    spacing = _usual_spacing(lines)
    found: list[list[Line]] = []
    for line in lines:
        if found and _continues(found[-1], line, spacing):
            found[-1].append(line)
        elif (position := _interrupted(found, line)) is not None:
            found.append([*found.pop(position), line])
        else:
            found.append([line])
    return found


def is_larger(size: float, other: float) -> bool:
    return size > other * _SIZE_STEP


def _usual_spacing(lines: list[Line]) -> float:
    """From baseline to baseline within a paragraph, as a multiple of the size of the type."""
    steps = Counter(
        round((above.height - line.height) / line.size, 1)
        for above, line in pairwise(lines)
        if _is_below(above, line) and line.words[0].islower()
    )
    return steps.most_common(1)[0][0] if steps else 1.2


def _is_below(above: Line, line: Line) -> bool:
    return above.page == line.page and above.height - line.height > line.size / 2


def _continues(paragraph: list[Line], line: Line, spacing: float) -> bool:
    above = paragraph[-1]
    is_near = _is_below(above, line) and above.height - line.height < 1.25 * spacing * line.size
    runs_on = line.words[0].islower() and not ends_sentence(above.words)
    if BULLET.match(line.words) or (_is_below(above, line) and not is_near):
        return False
    if is_larger(above.size, line.size) or is_larger(line.size, above.size):
        return is_near and runs_on
    if _is_figures(above) and _is_figures(line):
        return False
    if runs_on or above.words.endswith(BROKEN_WORD) or dangles(above.words):
        return True
    if not is_near and ends_sentence(above.words):
        return False  # at the end of a page or a column
    is_indented = line.left > above.left + line.size and len(paragraph) > 1
    return _is_full(paragraph, line) and not (
        is_near and is_indented and ends_sentence(above.words)
    )


def _is_figures(line: Line) -> bool:
    """Whether it looks like a row of a table."""
    figures = [any(map(str.isdigit, word)) for word in line.words.split()]
    return figures[-1] and 3 * sum(figures) >= len(figures)


def _is_full(paragraph: list[Line], line: Line) -> bool:
    """Whether the paragraph's last line had no room for the next word."""
    above = paragraph[-1]
    width = max(each.right - each.left for each in (*paragraph[-3:], line))
    needed = (len(line.words.split()[0]) + 6) * line.size * 0.6
    return len(above.words) >= 25 and above.right - above.left + needed > width


def _interrupted(found: list[list[Line]], line: Line) -> int | None:
    """The paragraph that a new page takes up again, if footnotes have come between."""
    if not found or found[-1][-1].page == line.page:
        return None
    for position in reversed(range(len(found))):
        paragraph = found[position]
        if paragraph[0].page != found[-1][-1].page:
            return None  # moving it would put the pages out of order
        if not is_larger(line.size, paragraph[-1].size):
            return position if _continues(paragraph, line, 0) else None
    return None
