"""What `entails decompose` does with each row."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, cast

from entails.cli.tasks import Task
from entails.engines import Engine, ProofEngine
from entails.errors import InputError
from entails.evaluation.atomic import Decomposer, Decomposition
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
        return partial(self._decompose_all, decomposer_of(engine))

    def _decompose_all(
        self, decomposer: Decomposer, rows: Iterable[Row]
    ) -> Iterator[Decomposition | BadRow]:
        for row in rows:
            if isinstance(row, BadRow):
                yield row
                continue
            try:
                yield decomposer.run(row, self.negatives, self.seed)
            except InputError as error:
                name = row.id if isinstance(row, Pair) else row.name
                yield BadRow(name, f"{name}: {error}")


def sentence_rows(path: Path) -> Iterator[Row]:
    return read_documents([path])


def decomposer_of(engine: Engine) -> Decomposer:
    rules = cast(ProofEngine, engine)
    return Decomposer(rules.parser, rules.toolkit)
