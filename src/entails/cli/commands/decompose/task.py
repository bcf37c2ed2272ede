"""What `entails decompose` does with each row."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, cast

from entails.cli.tasks import Task
from entails.engines import Engine, ProofEngine
from entails.evaluation.atomic.decomposer import Decomposer, Decomposition
from entails.formats import BadRow, Pair
from entails.formats.documents import Document, read_documents
from entails.parallel import Work

Row = Pair | Document | BadRow


@dataclass(frozen=True)
class Decomposing(Task[Row, Decomposition]):
    negatives: bool
    seed: int

    command, activity, chunk_size = "decompose", "Decomposing", 16

    @property
    def result_type(self) -> type[Decomposition]:
        return Decomposition

    def settings(self, engine: Engine) -> dict[str, Any]:
        return {"--negatives": self.negatives, "--seed": self.seed}

    def start(self, engine: Engine) -> Work[Row, Decomposition | BadRow]:
        return partial(decomposer_of(engine).run_all, negatives=self.negatives, seed=self.seed)


def sentence_rows(path: Path) -> Iterator[Row]:
    return read_documents([path])


def decomposer_of(engine: Engine) -> Decomposer:
    rules = cast(ProofEngine, engine)
    return Decomposer(rules.parser, rules.toolkit)
