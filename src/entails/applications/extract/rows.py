"""Extractions from the rows of a file, each with a text and perhaps its two arguments."""

from collections.abc import Mapping, Sequence
from typing import Any

from entails.applications.extract.extractor import Extractor
from entails.applications.extract.results import Extraction
from entails.applications.extract.templates import Templates, read_templates
from entails.engines import Engine
from entails.errors import InputError
from entails.formats.documents import Document
from entails.formats.records.cells import as_text
from entails.formats.records.fields import ID_NAMES, Schema

ROWS = Schema(
    names={
        "id": ID_NAMES,
        "text": ("text", "sentence", "document", "passage", "source"),
        "x": ("x", "subject", "head"),
        "y": ("y", "object", "tail"),
    },
    required=("text",),
)


def extract_rows(
    engine: Engine, rows: Sequence[Mapping[str, Any]], templates: Templates, **options: Any
) -> list[Extraction]:
    extractor = Extractor(engine, read_templates(templates), **options)
    return [_extract(extractor, row) for row in rows]


def _extract(extractor: Extractor, row: Mapping[str, Any]) -> Extraction:
    text, name = as_text(row.get("text")), str(as_text(row.get("id")) or "text")
    if not isinstance(text, str):
        raise InputError(f"The text must be a string, not {type(text).__name__}.")
    arguments = [each for variable in "xy" if (each := as_text(row.get(variable))) != ""]
    if len(arguments) == 1:
        raise InputError("Give both x and y, or neither.")
    return extractor.extract(Document(name, text), arguments or None)
