"""A user's text, made safe and short enough to show."""

import re

# Control characters, overrides of the writing direction, and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal would obey spelled out."""
    one_line = re.sub(r"\s+", " ", text)
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), one_line)


def printable_lines(text: str) -> str:
    """As `printable`, but keeping the lines and their indents."""
    return re.sub(r"[^\n\t ]+", lambda found: printable(found[0]), text.replace("\r\n", "\n"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def shortened(text: str, limit: int) -> str:
    """At most `limit` words, saying how many are left out."""
    words = printable(text).split()
    if len(words) <= limit:
        return " ".join(words)
    kept = limit // 3
    return " ".join([*words[:kept], f"… ({len(words) - 2 * kept} words) …", *words[-kept:]])
