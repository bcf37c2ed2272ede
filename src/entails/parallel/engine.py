"""An engine whose `judge_all` spreads the pairs over worker processes, or a cluster."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from entails.engines.engine import Engine, Pair
from entails.errors import InputError
from entails.parallel.workers import Work, Workers
from entails.proof import Judgement

PAIRS_IN_A_CHUNK = 32  # enough to fill the model's batches, and few enough to share a small file


class ParallelEngine(Engine):
    """`local` judges single pairs in this process. Each worker calls `load` for its own engine."""

    def __init__(
        self, local: Engine, load: Callable[[], Engine], jobs: int, scheduler: str | None = None
    ) -> None:
        self.local = local
        self._workers = Workers(partial(_judging, load), jobs, scheduler)

    @property
    def signature(self) -> str:
        return self.local.signature

    def prepare(self) -> None:
        self.local.prepare()

    def exact(self) -> Engine:
        return self.local.exact()

    def judge_all(self, pairs: Iterable[Pair], on_error: str = "raise") -> Iterator[Any]:
        if on_error not in ("raise", "yield"):
            raise InputError(f"on_error must be 'raise' or 'yield', not {on_error!r}.")
        for result in self._workers.map(pairs, PAIRS_IN_A_CHUNK):
            if isinstance(result, InputError) and on_error == "raise":
                raise result
            yield result

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return list(self.local.judge_all(pairs))


def _judging(load: Callable[[], Engine]) -> Work[Pair, Judgement | InputError]:
    return partial(load().judge_all, on_error="yield")
