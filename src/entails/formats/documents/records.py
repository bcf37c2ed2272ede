"""JSON values as readable lines."""

import json
import re
from collections.abc import Iterator, Mapping

_WORD_JOINT = re.compile(r"_+|(?<=[a-z]{2})(?=[A-Z][a-z])")


def record_text(record: object) -> str:
    """A JSON value laid out as text: a line for each field, a heading for each nested object."""
    return "\n".join(_lines(record, ())).strip()


def _lines(value: object, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key, field in value.items():
            yield from _lines(field, (*path, _WORD_JOINT.sub(" ", str(key))))
    else:
        words = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield f"- {' '.join(path)}: {words}" if path else words
