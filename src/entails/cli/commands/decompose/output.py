"""Where `entails decompose` puts its pairs, its specialized data sets and its counts."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from entails.cli.console import Output, stderr
from entails.cli.files import STANDARD_STREAM
from entails.cli.writing import choose_form, open_output, write_table
from entails.errors import InputError
from entails.evaluation.atomic import Decomposition
from entails.evaluation.atomic.distribution import Distribution
from entails.evaluation.atomic.view import render_distribution, render_pair
from entails.formats import AtomicPair, BadRow, atomic_output, write_rows
from entails.formats.atomic import ATOMIC_PAIRS
from entails.formats.output.faults import opening
from entails.render import printable


class AtomicWriter:
    def __init__(
        self, output: Path, sets: Path | None, by: str, as_json: bool, pretty: bool, from_file: bool
    ) -> None:
        self._output, self._sets, self._by = output, sets, by
        self._counts_as_json = as_json and output != STANDARD_STREAM
        as_json = as_json and not self._counts_as_json
        self._form = choose_form(output, as_json=as_json, pretty=pretty, from_file=from_file)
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
            print(json.dumps(self._distribution.to_dict()))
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
                    streams[name] = files.enter_context(atomic_output(folder / f"{name}.jsonl"))
                write_rows([row.to_dict()], streams[name])
            yield row
