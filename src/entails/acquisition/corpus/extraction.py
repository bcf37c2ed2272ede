"""From sentences to instances, in this process or in workers."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path

from entails.acquisition.corpus.instances import (
    Instance,
    Instances,
    Occurrence,
    by_template,
    instances_in,
)
from entails.acquisition.corpus.journal import journaled
from entails.analysis.parsing.parser import Parser
from entails.formats.output.partial import PartialFile
from entails.parallel import SharedPath, Work, Workers

Extract = Callable[[Iterable[Occurrence]], Instances]

_BATCH = 128  # sentences; the parser sees the same batches however the work is spread


@contextmanager
def extracting(
    parser: str | None, jobs: int, scheduler: str | None, saved: PartialFile | None = None
) -> Iterator[Extract]:
    with _working(parser, jobs, scheduler) as work:
        yield partial(_gathered, journaled(work, saved) if saved else work)


@contextmanager
def _working(
    parser: str | None, jobs: int, scheduler: str | None
) -> Iterator[Work[Occurrence, list[Instance]]]:
    if jobs == 1 and not scheduler:
        yield _setup(parser)
        return
    folder = SharedPath.of(parser) if scheduler and parser and Path(parser).is_dir() else None
    with closing(Workers(partial(_setup, folder or parser), jobs, scheduler)) as workers:
        yield partial(workers.map, chunk_size=_BATCH)


def _gathered(work: Work[Occurrence, list[Instance]], places: Iterable[Occurrence]) -> Instances:
    return by_template(chain.from_iterable(work(places)))


def _setup(pipeline: str | SharedPath | None) -> Work[Occurrence, list[Instance]]:
    if isinstance(pipeline, SharedPath):
        pipeline.require()
        pipeline = str(pipeline.path)
    return partial(_extract, Parser(pipeline))


def _extract(parser: Parser, places: Iterable[Occurrence]) -> Iterator[list[Instance]]:
    remaining = iter(places)
    while batch := list(islice(remaining, _BATCH)):
        trees = parser.parse_all(place.sentence for place in batch)
        for place in batch:
            root = trees[place.sentence]
            yield instances_in(root, place) if root else []
