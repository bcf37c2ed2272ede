"""The names of files on the command line, where "-" is standard input or output."""

from collections.abc import Sequence
from pathlib import Path

from entails.errors import InputError
from entails.recipe import ENGINES, Recipe

STANDARD_STREAM = Path("-")


def input_name(path: Path) -> str:
    return "standard input" if path == STANDARD_STREAM else str(path)


def engine_files(recipe: Recipe) -> list[Path]:
    trained = [] if recipe.engine in ENGINES else [recipe.engine]
    return [Path(each) for each in (*recipe.rules, *trained)]


def refuse_reading_twice(inputs: Sequence[Path | None]) -> None:
    if inputs.count(STANDARD_STREAM) > 1:
        raise InputError("Standard input can be read only once. Give - for one file only.")
