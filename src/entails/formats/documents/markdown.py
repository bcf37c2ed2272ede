"""The light Markdown in which the readers write down the structure that they find."""

from collections.abc import Sequence

from entails.formats.layout.limits import TEXT_LENGTH

STRUCK_OUT = "Text that is struck out was left out."


def one_line(text: str) -> str:
    return " ".join(text.replace("\u00ad", "").replace("\u200b", "").split())


def heading(words: str, level: int) -> str:
    return f"{'#' * min(level, 6)} {one_line(words)}"


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row of several cells is the header. Single cells above it are titles or notes."""
    # A merged cell is repeated in each place that it covers, so a small file can be a vast table.
    TEXT_LENGTH.check(sum(len(cell) for row in rows for cell in row), "A table")
    filled = [cells for row in rows if any(cells := [one_line(cell) for cell in row])]
    first = next((at for at, row in enumerate(filled) if sum(map(bool, row)) > 1), len(filled))
    if first and len(filled[first - 1]) == 2 and not filled[first - 1][0]:
        first -= 1  # a header of two columns, with an empty corner
    parts = ["".join(row) for row in filled[:first]]
    if body := filled[first:]:
        width = max(at for row in body for at, cell in enumerate(row, 1) if cell)
        header, *rest = (_row(row[:width]) for row in [body[0] + [""] * width, *body[1:]])
        parts.append("\n".join([header, "|" + "---|" * width, *rest]))
    return "\n\n".join(parts)


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def superscript(before: str, words: str) -> str:
    """Marks a raised number, so that 10⁶ is not read as 106."""
    if not words.strip().lstrip("-−–").isdigit():
        return words
    return f"[{words.strip()}]" if before.endswith((".", ",", ";", "”", '"')) else f"^{words}"
