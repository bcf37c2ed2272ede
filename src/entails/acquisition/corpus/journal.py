"""The instances of each parsed sentence, saved as they come, so that a stopped run can go on."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee

from entails.acquisition.corpus.instances import Filler, Instance, Occurrence
from entails.formats.output.partial import PartialFile
from entails.parallel import Work
from entails.proof.signature import digest


def journaled(
    work: Work[Occurrence, list[Instance]], saved: PartialFile
) -> Work[Occurrence, list[Instance]]:
    """A run asks for the same sentences in the same order, over however many calls."""
    earlier = islice(saved.entries(), saved.count)

    def go_on(places: Iterable[Occurrence]) -> Iterator[list[Instance]]:
        remaining = iter(places)
        for place in remaining:
            if (entry := next(earlier, None)) is None:
                yield from save(chain([place], remaining))
            elif entry.get("row") != digest(ascii(place)):
                raise saved.refusal("the input has changed")
            else:
                yield [Instance(t, Filler(*x), Filler(*y), place) for t, x, y in entry["result"]]

    def save(places: Iterable[Occurrence]) -> Iterator[list[Instance]]:
        own, ahead = tee(places)
        for found, place in zip(work(ahead), own, strict=True):
            result = [(each.template, each.x, each.y) for each in found]
            saved.append({"row": digest(ascii(place)), "result": result})
            yield found

    return go_on
