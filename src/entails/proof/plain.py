"""Results in JSON's own types."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any


def plain_fields(result: Any) -> dict[str, Any]:
    """Each field of a dataclass, in order. A part that has `to_dict` is asked for its own form."""
    return {each.name: _plain(getattr(result, each.name)) for each in fields(result)}


def _plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if is_dataclass(value):
        return plain_fields(value)
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value.value if isinstance(value, Enum) else value
