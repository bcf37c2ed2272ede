"""The two looks of a table in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import RenderableType
from rich.table import Table


def ruled_table(header_style: str = "dim") -> Table:
    """With a line under its headings, and no other."""
    return Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style=header_style)


def named_rows(rows: Iterable[tuple[RenderableType, RenderableType]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table
