"""Sentence boundaries, found without a parser so that only the evidence needs parsing."""

import re
from collections.abc import Iterator

_BOUNDARY = re.compile(r"""(?<![.!?])[.!?]+["'”’)\]*]*(?:\[\d+\])*(?=\s+(\S\w*))""")
_ABBREVIATION = re.compile(
    r"""\b(?:[a-z]|mr|mrs|ms|dr|prof|st|mt|ft|jr|sr|gen|col|lt|sgt|capt|maj|adm|gov|sen|rep|rev|hon
    |inc|corp|co|ltd|bros|dept|vs|v|etc|approx|fig|vol|pp|art|sec|ph\.d|jan|feb|mar|apr|jun|jul|aug
    |sep|sept|oct|nov|dec|calif|fla|mass|va|pa)$""",
    re.IGNORECASE | re.VERBOSE,
)
# "OSLO, May 3 (NTB) - " opens a news report, and is no part of its first sentence.
_DATELINE = re.compile(
    r"([A-Z]{3}[A-Z .]{0,25}(?:,[\w ,.]{1,30}?)?(?: ?\([\w ./]{1,30}\))?)"
    r" ?(?:--|[—–]| -) ?(?=[A-Z])"
)
_OPENERS = ("The", "He", "She", "It", "They", "We", "This", "That", "There", "In", "But", "However")


def sentence_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    if dateline := _DATELINE.match(text, start, end):
        yield start, dateline.end(1)
        start = dateline.end()
    for boundary in _BOUNDARY.finditer(text, start, end):
        before = text[max(start, boundary.start() - 8) : boundary.start()]
        following = boundary.group(1)
        if following[0].islower() and boundary.group() != ".":
            continue  # "Really?" she asked.
        is_number = before.endswith("No") and following[0].isdigit()
        is_short_form = boundary.group() == "." and (is_number or _ABBREVIATION.search(before))
        if is_short_form and following not in _OPENERS:
            continue
        yield start, boundary.end()
        start = boundary.start(1)
    if start < end:
        yield start, end
