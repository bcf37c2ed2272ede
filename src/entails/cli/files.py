"""The names of files on the command line, where "-" is standard input or output."""

from pathlib import Path

STANDARD_STREAM = Path("-")


def input_name(path: Path) -> str:
    return "standard input" if path == STANDARD_STREAM else str(path)
