"""`entails review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from entails.cli import options
from entails.cli.console import Output, print_json
from entails.errors import InputError

if TYPE_CHECKING:
    from entails.acquisition.review import Review

_DECISIONS = {"y": True, "n": False}


def review(
    file: Annotated[Path, typer.Argument(help="A rule file. The decisions are saved in it.")],
    output: Annotated[
        Path | None, options.output_option("Write a .xlsx or .csv sheet to decide in.")
    ] = None,
    sheet: Annotated[
        Path | None, typer.Option("--import", metavar="FILE", help="Take the decisions in a sheet.")
    ] = None,
    accept: Annotated[
        list[int] | None, typer.Option(metavar="LINE", help="Accept this rule. Repeatable.")
    ] = None,
    reject: Annotated[
        list[int] | None, typer.Option(metavar="LINE", help="Reject this rule. Repeatable.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Accept mined rules, so that they can prove, or reject them. With no option, it asks."""
    from entails.acquisition.review import SHEET, Review
    from entails.cli.writing import refuse_bad_output, write_table

    if output and output.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError("The sheet's name must end in .xlsx or .csv.")
    if output and output.exists():
        raise InputError(
            f"{output} exists, and may hold decisions. Delete it, or choose a new name."
        )
    if both := set(accept or ()) & set(reject or ()):
        raise InputError(f"Line {min(both)} cannot be both accepted and rejected.")
    rules = Review(file)
    if output:
        refuse_bad_output(output)
    if sheet or accept or reject or not (output or as_json):
        refuse_bad_output(file)  # before the first question
    decisions = rules.read_sheet(sheet) if sheet else {}
    decisions |= dict.fromkeys(accept or (), True) | dict.fromkeys(reject or (), False)
    if decisions:
        rules.decide(decisions)
    if output:
        write_table(rules.rules.values(), output, output.suffix.lower()[1:], SHEET)
    elif not (decisions or as_json):
        _ask(rules)
    counts = ", ".join(f"{count:,} {name}" for name, count in rules.counts.items())
    if as_json:
        print_json(rules.counts)
    else:
        print(f"Rules: {counts}.")


def _ask(rules: "Review") -> None:
    from entails.acquisition.review import cells
    from entails.logic import Relation
    from entails.render import printable

    console = Output()
    for line, rule in rules.undecided():
        shown = cells(rule)
        symbol = Relation(shown["relation"]).symbol
        console.print(
            printable(f"\nLine {line}:  {rule['from']}  {symbol}  {rule['to']}"), style="bold"
        )
        facts = ("relation", "constraints", "probability", "frequency", "found_in")
        known = (f"{name.replace('_', ' ')} {shown[name]}" for name in facts if shown.get(name))
        for text in ("; ".join(known), *shown["example"].splitlines()):
            console.print(printable(f"  {text}"))
        answer = ""
        while answer not in ("y", "n", "s", "q"):
            try:
                answer = input("Always true? [y]es, [n]o, [s]kip, [q]uit: ").strip().lower()[:1]
            except EOFError:
                answer = "q"
        if answer == "q":
            return
        if answer in _DECISIONS:
            rules.decide({line: _DECISIONS[answer]})
