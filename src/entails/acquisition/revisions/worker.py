"""The three kinds of work that are handed out. Answers are plain data, to be saved."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, cast

from entails.acquisition.revisions.extraction import findings
from entails.acquisition.revisions.merging import Candidate
from entails.acquisition.revisions.parts import Batch, Part
from entails.acquisition.revisions.tally import Tally
from entails.acquisition.revisions.trial import chances
from entails.engines import Engine, ProofEngine
from entails.neural import NliModel
from entails.parallel import SharedPath

Item = Batch | Part | tuple[Candidate, ...]
Answer = dict[str, Any]


@dataclass(frozen=True)
class Miner:
    engine: ProofEngine  # for its parser and its model
    seeds: Sequence[str]

    def __call__(self, items: Iterable[Item]) -> Iterator[Answer]:
        for item in items:
            if isinstance(item, tuple):
                found = chances(item, cast(NliModel, self.engine.model))
                yield {"chances": list(map(asdict, found))}
            else:
                yield self._extract(item.batches() if isinstance(item, Part) else [item])

    def _extract(self, batches: Iterable[Batch]) -> Answer:
        tally, parser = Tally(), self.engine.parser
        found = [asdict(f) for each in batches for f in findings(each, parser, self.seeds, tally)]
        return {"findings": found, **vars(tally)}


def start(load: Callable[[], Engine], seeds: Sequence[str], files: Sequence[SharedPath]) -> Miner:
    for file in files:
        file.require()
    return Miner(cast(ProofEngine, load()), seeds)
