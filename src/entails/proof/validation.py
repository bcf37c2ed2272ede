"""Build a dataclass from saved JSON, checking every field against its annotation."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from entails.errors import InputError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


def validated(kind: type[T], row: Mapping[str, Any]) -> T:
    """Unknown fields are ignored, so that rows from a later version can be read."""
    from pydantic import ValidationError  # slow to import, and judging does not need it

    # Strict JSON mode takes a list for a tuple and a string for an enum, but not "no" for a bool.
    # Its parser refuses a lone surrogate, so such a row is checked without and then built as it is.
    as_json, surrogates = re.subn(
        "[\ud800-\udfff]", "\ufffd", json.dumps(dict(row), ensure_ascii=False)
    )
    try:
        result: T = _adapter(kind).validate_json(as_json, strict=True)  # type: ignore[arg-type]
    except ValidationError as error:
        faults = (
            f"Field '{'.'.join(map(str, fault['loc']))}': {fault['msg']}."
            for fault in error.errors()
        )
        raise InputError(" ".join(faults)) from None
    return _adapter(kind).validate_python(row) if surrogates else result  # type: ignore[arg-type]


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
