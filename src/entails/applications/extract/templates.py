"""Templates such as "X acquired Y", and the statements that phrases make of them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from entails.errors import InputError
from entails.formats import BadRow, read_json_rows
from entails.knowledge.rules import TYPES, has_words, read_pattern

VARIABLE = re.compile(r"(?<![\w-])[XY](?![\w-])")
_TYPED = re.compile(r"\b([XY]):(\w+)")
_FIELDS = ("template", "name", "constraints")

Templates = str | Path | Mapping[str, Any] | Iterable[str | Path | Mapping[str, Any]]


@dataclass(frozen=True)
class Template:
    template: str
    name: str  # of the relation; several templates may share one
    constraints: Mapping[str, str]  # the type of a variable

    def statement(self, x: str, y: str) -> str:
        text = VARIABLE.sub(lambda found: x if found[0] == "X" else y, self.template)
        first = text[0].upper() if text.split()[0].islower() else text[0]  # "iPhones" stays
        return f"{first}{text[1:].removesuffix('.')}."


def read_templates(given: Templates) -> list[Template]:
    """A string is a template, and only a Path is opened."""
    several = given if isinstance(given, Iterable) else [given]
    found: list[Template] = []
    for each in [given] if isinstance(given, str | Mapping) else several:
        found += _in_file(each) if isinstance(each, Path) else [read_template(each)]
    if not found:
        raise InputError('Give at least one template, such as "X acquired Y".')
    return found


def read_template(given: object) -> Template:
    """From "takeover=X:organization acquired Y", or the fields that this is short for."""
    fields: Mapping[Any, Any] = given if isinstance(given, Mapping) else {"template": given}
    if unknown := [name for name in fields if name not in _FIELDS]:
        raise InputError(f"{unknown[0]!r} is not a field of a template; use {', '.join(_FIELDS)}.")
    written, constraints = fields.get("template"), fields.get("constraints") or {}
    if not isinstance(written, str):
        raise InputError(
            f'A template must be a string such as "X acquired Y", not {written!r:.40}.'
        )
    name, words = written.split("=", 1) if "=" in written else ("", written)
    text = " ".join(_TYPED.sub(r"\1", words).split()).removesuffix(".")
    if sorted(VARIABLE.findall(text)) != ["X", "Y"] or not has_words(read_pattern(text)):
        raise InputError(
            f"The template {written!r} must have X once, Y once and a word of its own, "
            'as "X acquired Y" has.'
        )
    is_table = isinstance(constraints, Mapping)
    types = {**constraints, **dict(_TYPED.findall(words))} if is_table else {}
    if not is_table or not all(v in ("X", "Y") and t in TYPES for v, t in types.items()):
        raise InputError(
            f"The constraints of {written!r} must give X or Y one of the types {', '.join(TYPES)}."
        )
    return Template(text, str(fields.get("name") or name.strip() or text), types)


def _in_file(path: Path) -> Iterator[Template]:
    for row in read_json_rows(path):
        if isinstance(row, BadRow):
            raise InputError(row.error)
        line, fields = row
        try:
            yield read_template(fields)
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
