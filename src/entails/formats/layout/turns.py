"""The lines at which someone begins to speak: "Alice: I sent it"."""

import re
from itertools import pairwise

from entails.formats.layout.lines import Line, is_cut_off

_SPEAKER = re.compile(
    r"(?:[\[(][\d:/., APM-]{4,25}[\])] )?\**"  # a time stamp, bold type
    r"([^\W\d][\w.'’-]{0,24}(?: [\w.'’-]{1,25}){0,3})(?: \([^()]{1,30}\))?\**:\**\s+\S"
)


def turn_starts(lines: list[Line]) -> set[int]:
    """One such line alone is a remark ("Note: ..."), so each needs another near it."""
    named: list[Line] = []
    for position, line in enumerate(lines):
        if not _names_speaker(line.words):
            continue
        above = lines[position - 1]
        # Chat lines lack full stops. A name in the same case as the last one begins a turn anyway.
        in_dialogue = any(
            last.passage == line.passage and last.words[0].islower() == line.words[0].islower()
            for last in named[-1:]
        )
        is_mid_sentence = position and above.passage == line.passage and is_cut_off(above.words)
        if not is_mid_sentence or in_dialogue:
            named.append(line)
    return {
        line.start
        for first, second in pairwise(named)
        if second.passage - first.passage <= 1
        for line in (first, second)
    }


def _names_speaker(words: str) -> bool:
    if not (match := _SPEAKER.match(words)):
        return False
    name = match[1].split()
    return len(name) == 1 or not (name[0].islower() or name[-1].islower())  # not "She said: ..."
