"""Terminal and HTML views of judgements."""

from entails.render.html import html_fragment, html_page
from entails.render.marking import printable
from entails.render.terminal import plain_text, terminal_view
from entails.render.view import ErrorRow

__all__ = ["ErrorRow", "html_fragment", "html_page", "plain_text", "printable", "terminal_view"]
