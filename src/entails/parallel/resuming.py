"""An engine that saves each judgement, and does not judge again what an earlier run saved."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee
from typing import Any

from pydantic import TypeAdapter

from entails.engines.engine import Engine, Pair
from entails.formats.output.partial import PartialFile
from entails.proof import Judgement


def resuming(engine: Engine, saved: PartialFile | None) -> Engine:
    """For work that is not row by row. Several engines may share the file."""
    return _ResumingEngine(engine, saved) if saved else engine


class _ResumingEngine(Engine):
    def __init__(self, engine: Engine, saved: PartialFile) -> None:
        self._engine, self._saved, self._signature = engine, saved, engine.signature
        self._earlier = {entry["pair"]: entry["result"] for entry in saved.entries()}
        self._adapter = TypeAdapter(Judgement)

    @property
    def signature(self) -> str:
        return self._signature

    def prepare(self) -> None:
        self._engine.prepare()

    def judge_all(self, pairs: Iterable[Pair], on_error: Any = "raise") -> Iterator[Any]:
        keyed, ahead = tee((self._key(pair), pair) for pair in pairs)
        left = (pair for key, pair in ahead if key not in self._earlier)
        results = self._engine.judge_all(left, on_error)
        for key, _ in keyed:
            if key in self._earlier:
                yield self._adapter.validate_python(self._earlier[key])
                continue
            if isinstance(result := next(results), Judgement):
                self._saved.append({"pair": key, "result": result.to_dict()})
            yield result

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return list(self.judge_all(pairs))

    def _key(self, pair: Pair) -> str:
        return hashlib.sha256(ascii((self._signature, *pair)).encode()).hexdigest()[:32]
