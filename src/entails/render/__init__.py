"""Terminal and HTML views of judgements, checks and searches."""

from entails.render.findings import Result, headline, on_own_text, place
from entails.render.html import html_fragment, html_page, html_report
from entails.render.terminal import plain_text, terminal_view
from entails.render.text import counted, printable
from entails.render.view import ErrorRow

__all__ = [
    "ErrorRow",
    "Result",
    "counted",
    "headline",
    "html_fragment",
    "html_page",
    "html_report",
    "on_own_text",
    "place",
    "plain_text",
    "printable",
    "terminal_view",
]
