"""Judge the rows of a file, keeping the bad ones in their places."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee
from typing import TYPE_CHECKING

from entails.errors import InputError
from entails.formats import BadRow, Pair
from entails.proof import Judgement

if TYPE_CHECKING:
    from entails.engines import Engine


def judge_rows(
    engine: "Engine", rows: Iterable[Pair | BadRow], file_name: str
) -> Iterator[Judgement | BadRow]:
    # The engine reads ahead; tee keeps the rows that it has seen until their results come.
    rows, ahead = tee(rows)
    pairs = ((row.text, row.hypothesis) for row in ahead if isinstance(row, Pair))
    results = iter(engine.judge_all(pairs, on_error="yield"))
    for number, row in enumerate(rows, start=1):
        if isinstance(row, BadRow):
            yield row
        elif isinstance(result := next(results), InputError):
            yield BadRow(row.id, f"{file_name}, row {number}: {result}")
        else:
            yield replace(result, id=row.id)
