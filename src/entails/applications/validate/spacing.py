"""Text that was tokenized with spaces, as it is normally written."""

import re

_BRACKETS = {"LRB": "(", "RRB": ")", "LSB": "[", "RSB": "]", "LCB": "{", "RCB": "}"}
_REPAIRS = (
    (r"`` ?([^`]*?) ?''", r'"\1"'),
    (r"``|''", '"'),
    (r" (?=(?:[,;:?!%)\]}]|\.+|'s|n't|'re|'ve|'ll|'m|'d)(?:[\s\"]|$))", ""),
    (r"(?<=s) (?=' )", ""),
    (r"(?<=[(\[{]) |(?<=[$£€]) (?=\d)", ""),
)


def untokenized(text: str) -> str:
    text = re.sub(rf"-({'|'.join(_BRACKETS)})-", lambda found: _BRACKETS[found[1]], text)
    for spaced, plain in _REPAIRS:
        text = re.sub(spaced, plain, text)
    return text
