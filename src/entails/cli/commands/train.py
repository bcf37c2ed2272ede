"""`entails train`."""

from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.errors import InputError
from entails.recipe import Recipe


def train(
    file: Annotated[Path, typer.Argument(help="Pairs with gold labels; - for standard input.")],
    output: Annotated[Path, options.output_option("Where to save it, for --engine FILE.")],
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="A setting of the engine. Repeatable."),
    ] = None,
    two_way: options.TwoWay = False,
    labels: options.Labels = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Fit a classic engine, such as edits or alignment, on labelled pairs."""
    from entails.cli.console import print_json, stderr
    from entails.cli.writing import open_output, refuse_bad_output
    from entails.engines.classic.saving import write_engine
    from entails.formats import parse_label_mapping
    from entails.formats.pairs import read_labelled_pairs
    from entails.render import counted

    if bad := [each for each in settings or () if "=" not in each]:
        raise InputError(f"Write --set {bad[0]} as NAME=VALUE.")
    chosen = dict(each.split("=", 1) for each in settings or ())
    refuse_bad_output(output, [file, *map(Path, recipe.rules)])
    pairs, unlabelled = read_labelled_pairs(file, parse_label_mapping(labels) if labels else None)
    with stderr().status("Training"):
        engine = recipe.train(pairs, chosen, two_way, seed)
    with open_output(output) as stream:
        write_engine(engine, stream)
    if as_json:
        print_json({"n": len(pairs), "unlabelled": unlabelled, "signature": engine.signature})
    else:
        left_out = f", leaving out {unlabelled:,} with no label" if unlabelled else ""
        stderr().print(f"Trained {engine.name} on {counted(len(pairs), 'pair')}{left_out}.")
