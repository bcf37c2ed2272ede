"""Where `entails decompose` puts its pairs, its specialized data sets and its counts."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from entails.cli.batch import Batch
from entails.cli.console import Output, print_json, stderr
from entails.cli.files import STANDARD_STREAM
from entails.cli.writing import open_output, refuse_overwriting, write_table
from entails.errors import InputError
from entails.evaluation.atomic.decomposer import Decomposition
from entails.evaluation.atomic.distribution import Distribution
from entails.evaluation.atomic.view import render_distribution, render_pair
from entails.formats import AtomicPair, BadRow, atomic_output, write_rows
from entails.formats.atomic import ATOMIC_PAIRS
from entails.formats.output.faults import opening
from entails.render import printable


class AtomicWriter:
    def __init__(self, batch: Batch, sets: Path | None, by: str) -> None:
        self._output, self._sets, self._by = batch.output, sets, by
        self._inputs = batch.inputs
        self._counts_as_json = batch.as_json and batch.output != STANDARD_STREAM
        self._form = (replace(batch, as_json=False) if self._counts_as_json else batch).form()
        if self._form == "html":
            raise InputError("Atomic pairs are written as JSON Lines, .csv or .xlsx, not as HTML.")
        if sets:
            with opening(sets):
                sets.mkdir(parents=True, exist_ok=True)
        self._distribution = Distribution()
        self.errors: list[str] = []

    def write(self, results: Iterable[Decomposition | AtomicPair | BadRow]) -> None:
        with ExitStack() as files:
            rows = self._counted(results)
            if self._sets:
                rows = self._also_in_sets(rows, self._sets, files)
            if self._form == "pretty":
                console = Output(files.enter_context(open_output(self._output)))
                for row in rows:
                    console.print(
                        printable(row.error) if isinstance(row, BadRow) else render_pair(row)
                    )
            else:
                write_table((row.to_dict() for row in rows), self._output, self._form, ATOMIC_PAIRS)
        if self._counts_as_json:
            print_json(self._distribution.to_dict())
        else:
            is_piped = self._output == STANDARD_STREAM and self._form != "pretty"
            (stderr() if is_piped else Output()).print(render_distribution(self._distribution))

    def _counted(
        self, results: Iterable[Decomposition | AtomicPair | BadRow]
    ) -> Iterator[AtomicPair | BadRow]:
        for result in results:
            if isinstance(result, Decomposition):
                self._distribution.add(result)
                yield from result.atomic
                continue
            if isinstance(result, BadRow):
                self.errors.append(result.error)
            else:
                self._distribution.add_pair(result)
            yield result

    def _also_in_sets(
        self, rows: Iterable[AtomicPair | BadRow], folder: Path, files: ExitStack
    ) -> Iterator[AtomicPair | BadRow]:
        streams: dict[str, TextIO] = {}
        for row in rows:
            if isinstance(row, AtomicPair):
                # An imported phenomenon may be any string, and must not name another folder.
                name = re.sub(r"\W", "-", getattr(row, self._by))
                if name not in streams:
                    refuse_overwriting(file := folder / f"{name}.jsonl", self._inputs)
                    streams[name] = files.enter_context(atomic_output(file))
                write_rows([row.to_dict()], streams[name])
            yield row
