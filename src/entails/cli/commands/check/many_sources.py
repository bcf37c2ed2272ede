"""Let `--source` take all the files that a shell's wildcard gives."""

from collections.abc import Iterable, Iterator
from typing import Any

from typer.core import TyperCommand

_NAMES = ("--source", "-s")


class ManySources(TyperCommand):
    """Reads `--source a b` as `--source a --source b`, so that the order is never in doubt."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, list(_spread(args)))


def _spread(arguments: Iterable[str]) -> Iterator[str]:
    option, has_value = "", False
    for argument in arguments:
        if argument.startswith("-") and argument != "-":
            option, equals, _ = argument.partition("=")
            has_value = bool(equals)
        else:
            if option in _NAMES and has_value:
                yield option
            has_value = True
        yield argument
