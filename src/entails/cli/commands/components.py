"""`entails components`."""

import json
from typing import TYPE_CHECKING

from rich.text import Text

from entails.cli import options
from entails.cli.console import Output

if TYPE_CHECKING:
    from entails.components import Example

_COLOURS = {"entailment": "green", "contradiction": "red"}


def components(
    as_json: options.Json = False, only: options.Only = None, without: options.Without = None
) -> None:
    """List the phenomena, each with its components, what they do, and examples."""
    from entails.components import Toolkit
    from entails.components.catalogue import catalogue

    entries = catalogue(Toolkit(only=options.names(only), without=options.names(without)))
    if as_json:
        print(json.dumps([entry.to_dict() for entry in entries]))
        return
    console = Output()
    for entry in entries:
        owners = ", ".join(entry.components) or "the model"
        console.print(Text.assemble((entry.phenomenon.value, "bold"), (f"  by {owners}", "dim")))
        console.print(f"  {entry.description.does}")
        for example in entry.description.examples:
            console.print(_line(example), soft_wrap=True)
        console.print()
    if any(example.is_assumed for entry in entries for example in entry.description.examples):
        console.print("* No proof: a step is only likely to hold, so the model has a say.")


def _line(example: "Example") -> Text:
    label = example.label + "*" * example.is_assumed
    colour = _COLOURS.get(example.label, "yellow")
    return Text.assemble((f"  {label:<15}", colour), f"{example.text}  →  {example.hypothesis}")
