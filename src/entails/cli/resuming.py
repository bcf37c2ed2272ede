"""Save each result as it comes, and skip the rows that an earlier run has finished."""

from collections.abc import Iterable, Iterator
from typing import Any

from entails.cli.tasks import Result, Row, checksum
from entails.formats import BadRow
from entails.formats.output.partial import PartialFile
from entails.proof import Check


def skip_finished(rows: Iterator[Row], partial: PartialFile) -> None:
    """Each is compared with what was saved: a pipe has no checksum as a whole."""
    for number, entry in enumerate(partial.entries(), 1):
        if entry.get("row") != checksum(next(rows, None)):
            raise partial.refusal(f"row {number:,} of the input has changed")


def save(rows: Iterable[Row], results: Iterable[Result | BadRow], partial: PartialFile) -> None:
    for result, row in zip(results, rows, strict=True):
        saved: dict[str, Any] = result.to_dict()
        if isinstance(result, Check):
            saved["sources"] = result.sources  # the HTML report shows them
        partial.append({"row": checksum(row), "result": saved})


def saved_results(partial: PartialFile, kind: type[Result]) -> Iterator[Result | BadRow]:
    from pydantic import TypeAdapter

    adapter = TypeAdapter(kind)
    for entry in partial.entries():
        saved = entry["result"]
        # Not by way of JSON, as `from_dict` goes: pydantic's parser refuses a lone surrogate.
        yield BadRow(**saved) if "error" in saved else adapter.validate_python(saved)
