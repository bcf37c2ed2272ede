"""Write judgements in the form that the options and the output's suffix ask for."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from entails import render
from entails.cli.console import Output
from entails.cli.files import STANDARD_STREAM
from entails.errors import InputError
from entails.formats import BadRow, atomic_output, write_rows
from entails.proof import Judgement

_FORMS_BY_SUFFIX = {".csv": "csv", ".html": "html", ".htm": "html"}


def choose_form(output: Path, *, as_json: bool, pretty: bool, from_file: bool) -> str:
    """One of "jsonl", "pretty", "csv" and "html"."""
    by_suffix = _FORMS_BY_SUFFIX.get(output.suffix.lower())
    if as_json + pretty + bool(by_suffix) > 1:
        raise InputError("Choose one of --json, --pretty, and an output ending in .csv or .html.")
    for_a_person = pretty or not (as_json or from_file or output != STANDARD_STREAM)
    return by_suffix or ("pretty" if for_a_person else "jsonl")


def open_output(output: Path) -> AbstractContextManager[TextIO]:
    return nullcontext(sys.stdout) if output == STANDARD_STREAM else atomic_output(output)


def write(results: Iterable[Judgement | BadRow], stream: TextIO, form: str) -> None:
    if form == "html":
        stream.write(render.html_page(map(_for_display, results)))
    elif form == "pretty":
        console = Output(stream)
        for position, result in enumerate(results):
            if position:
                console.print(f"\n{'═' * min(console.width, 100)}\n", style="dim")
            console.print(render.terminal_view(_for_display(result)))
    else:
        write_rows((result.to_dict() for result in results), stream, form)


def _for_display(result: Judgement | BadRow) -> Judgement | render.ErrorRow:
    return render.ErrorRow(result.id, result.error) if isinstance(result, BadRow) else result
