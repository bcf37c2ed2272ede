"""Write results in the form that the options and the output's suffix ask for."""

import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any, TextIO, TypeVar

from entails import render
from entails.cli.console import Output, complain
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.formats import BadRow, atomic_output, write_rows
from entails.formats.output.tables import Table
from entails.formats.output.writing import refuse_unwritable

FORMS_BY_SUFFIX = {".csv": "csv", ".xlsx": "xlsx", ".html": "html", ".htm": "html"}

T = TypeVar("T")


def choose_form(
    output: Path,
    *,
    as_json: bool,
    pretty: bool,
    from_file: bool,
    forms: Mapping[str, str] = FORMS_BY_SUFFIX,
) -> str:
    """One of "jsonl", "pretty" and the `forms` that suffixes stand for."""
    by_suffix = forms.get(output.suffix.lower())
    if as_json + pretty + bool(by_suffix) > 1:
        ending = output.suffix if by_suffix else ".csv, .xlsx or .html"
        raise InputError(f"Choose one of --json, --pretty, and an output ending in {ending}.")
    for_a_person = pretty or not (as_json or from_file or output != STANDARD_STREAM)
    return by_suffix or ("pretty" if for_a_person else "jsonl")


def refuse_bad_output(output: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Now, and not after hours of work."""
    if output != STANDARD_STREAM:
        refuse_overwriting(output, inputs)
        refuse_unwritable(output)


def refuse_overwriting(output: Path, inputs: Iterable[Path | None]) -> None:
    for given in filter(None, inputs):
        read = Path("/dev/stdin") if given == STANDARD_STREAM else given  # it may be redirected
        with suppress(OSError):  # a missing input is reported when it is read
            if read.is_dir() and read.resolve() in output.resolve().parents:
                raise InputError(
                    f"{output} is in the folder {given}, and would be read as input. "
                    "Put the output elsewhere."
                )
            if output.is_file() and output.samefile(read):
                raise InputError(f"{output} is the input. Choose another name for the output.")


def write(
    results: Iterable[render.Result | BadRow],
    output: Path,
    form: str,
    table: Table,
    page: Callable[[Iterable[Any]], str] = render.html_page,
) -> None:
    if form not in ("html", "pretty"):
        write_table((result.to_dict() for result in results), output, form, table)
        return
    with open_output(output) as stream:
        if form == "html":
            stream.write(page(map(for_display, results)))
        else:
            _write_pretty(results, stream)


def write_table(rows: Iterable[Mapping[str, Any]], output: Path, form: str, table: Table) -> None:
    """As "jsonl", "csv" or "xlsx"."""
    with open_output(output) as stream:
        if form == "xlsx":
            _write_workbook(rows, table, stream, output)
        else:
            write_rows(rows, stream, form, table)


def open_output(output: Path) -> AbstractContextManager[TextIO]:
    return nullcontext(sys.stdout) if output == STANDARD_STREAM else atomic_output(output)


def _write_pretty(results: Iterable[render.Result | BadRow], stream: TextIO) -> None:
    console = Output(stream)
    for position, result in enumerate(results):
        if position:
            console.print(f"\n{'═' * min(console.width, 100)}\n", style="dim")
        console.print(render.terminal_view(for_display(result)))


def _write_workbook(
    rows: Iterable[Mapping[str, Any]], table: Table, stream: TextIO, output: Path
) -> None:
    from entails.formats.output.workbook import MAX_CELL, write_workbook

    if cut := write_workbook(rows, table, stream.buffer):
        complain(
            f"Warning: {render.counted(cut, 'cell')} in {output} had to be cut and marked, as a "
            f"cell holds at most {MAX_CELL:,} characters. CSV and JSON Lines keep the whole text."
        )


def for_display(result: T | BadRow) -> T | render.ErrorRow:
    return render.ErrorRow(result.id, result.error) if isinstance(result, BadRow) else result
