"""From the revisions of a page to the edits that lasted, cut down to their changed paragraphs."""

import hashlib
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from entails.acquisition.revisions.exports import Revision
from entails.acquisition.revisions.tally import Tally

WINDOW = 15  # an edit has lasted if none of this many later ones undoes it
_BREAK = re.compile(r"\n(?:[ \t]*\n|(?=[*#:;=]))")


@dataclass(frozen=True, slots=True)
class Edit:
    source: Mapping[str, Any]  # the page and the revision, or the file and the row
    old: tuple[str, ...]  # paragraphs
    new: tuple[str, ...]
    is_wikitext: bool = True


class _Version:
    def __init__(self, revision: Revision) -> None:
        self.revision = revision
        # Older exports have no checksums.
        self.sha1 = hashlib.sha1(revision.text.encode(), usedforsecurity=False).digest()

    @cached_property
    def paragraphs(self) -> dict[str, None]:
        return dict.fromkeys(_BREAK.split(self.revision.text))


def lasting_edits(revisions: Iterable[Revision], tally: Tally) -> Iterator[Edit]:
    """A revert is dropped together with all that it undoes."""
    window: deque[_Version] = deque()
    removed: deque[set[str]] = deque(maxlen=WINDOW)  # by the edits before the window
    read, changed = 0, False
    for version in map(_Version, revisions):
        read += 1
        checksums = [each.sha1 for each in window]
        if version.sha1 in checksums:
            undone = len(window) - 1 - checksums.index(version.sha1)
            tally.count("revisions.reverted", undone + 1 if undone else 0)
            for _ in range(undone):
                window.pop()
            continue
        window.append(version)
        changed |= len(window) > 1
        if len(window) > WINDOW + 1:
            yield from _oldest_edit(window, removed, tally)
    while len(window) > 1:
        yield from _oldest_edit(window, removed, tally)
    tally.count("pages.read")
    tally.count(f"pages.{'changed' if changed else 'identical' if read > 1 else 'one_version'}")


def _oldest_edit(window: deque[_Version], removed: deque[set[str]], tally: Tally) -> Iterator[Edit]:
    """Without the paragraphs that a later edit puts back, and those that this one puts back."""
    before, after, latest = window.popleft(), window[0], window[-1]
    gone = [each for each in before.paragraphs if each not in after.paragraphs]
    old = tuple(each for each in gone if each not in latest.paragraphs)
    added = (each for each in after.paragraphs if each not in before.paragraphs)
    new = tuple(each for each in added if not any(each in earlier for earlier in removed))
    removed.append(set(gone))
    tally.count("revisions.compared")
    if old and new:
        yield Edit({"page": after.revision.title, "revision": after.revision.id}, old, new)
