"""An application's result as a headline, facts, tables and proofs, for the terminal and HTML."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rich.console import Group, RenderableType
from rich.text import Text

from entails.proof import Judgement
from entails.render.html import render_template
from entails.render.tables import named_rows, ruled_table
from entails.render.terminal import as_plain_text, terminal_view
from entails.render.text import printable
from entails.render.view import ErrorRow, view_of


@dataclass(frozen=True)
class Listing:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""


@dataclass(frozen=True)
class Sheet:
    """Every string in it is shown as text."""

    headline: str
    facts: Mapping[str, str] = field(default_factory=dict)
    listings: Sequence[Listing] = ()
    proofs: Sequence[Judgement] = ()  # a page folds them away, and a terminal leaves them out


def sheet_view(sheet: Sheet | ErrorRow) -> RenderableType:
    if isinstance(sheet, ErrorRow):
        return terminal_view(sheet)
    facts = named_rows((_text(name), _text(fact)) for name, fact in sheet.facts.items())
    listings = (Group("", _table(each)) for each in sheet.listings if each.rows)
    return Group(Text(printable(sheet.headline), "bold"), facts, *listings)


def sheet_text(sheet: Sheet) -> str:
    return as_plain_text(sheet_view(sheet))


def sheet_fragment(sheet: Sheet) -> str:
    return render_template("sheet.html", only=sheet, view_of=view_of)


def sheets_page(sheets: Iterable[Sheet | ErrorRow], title: str, signature: str) -> str:
    values = {"title": title, "signatures": [signature], "view_of": view_of}
    return render_template("sheets.html", sheets=list(sheets), **values)


def _table(listing: Listing) -> RenderableType:
    table = ruled_table()
    for heading in listing.headings:
        table.add_column(_text(heading), overflow="fold")
    for row in listing.rows:
        table.add_row(*map(_text, row))
    return Group(Text(printable(listing.title), "bold"), table) if listing.title else table


def _text(words: str) -> Text:
    return Text(printable(words))
