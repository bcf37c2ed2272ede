"""Save each answer as it comes, and give back those that an earlier run saved."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from entails.acquisition.revisions.parts import Batch, Part
from entails.acquisition.revisions.worker import Answer, Item
from entails.formats.output.partial import PartialFile
from entails.parallel import Work


class Journal:
    """The same input gives the same items in the same order. So a run is resumed by reading its
    input again, and comparing each item with the one that was answered.
    """

    def __init__(self, work: Work[Item, Answer], file: PartialFile | None) -> None:
        self._work, self._file = work, file
        self._saved = islice(file.entries(), file.count) if file else iter(())

    def answers(self, items: Iterable[Item]) -> Iterator[Answer]:
        remaining = iter(items)
        for item in remaining:
            if not self._file or (entry := next(self._saved, None)) is None:
                yield from self._new(chain([item], remaining))
            elif entry.get("item") == _checksum(item):
                yield entry["answer"]
            else:
                raise self._file.refusal("the input has changed")

    def _new(self, items: Iterable[Item]) -> Iterator[Answer]:
        waiting: deque[str] = deque()

        def noted(item: Item) -> Item:
            waiting.append(_checksum(item))
            return item

        for answer in self._work(map(noted, items)):
            entry = {"item": waiting.popleft(), "answer": answer}
            if self._file:
                self._file.append(entry)
            yield answer


def _checksum(item: Item) -> str:
    content: object = item
    if isinstance(item, Part):  # reading it here would take as long as mining it
        content = [(path.name, path.stat().st_size, path.stat().st_mtime) for path in item.paths]
    elif isinstance(item, Batch):
        content = item.edits, sorted(item.tally.counts.items())
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]
