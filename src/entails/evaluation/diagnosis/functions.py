"""A user's Python function as a system: finding it by name, and reading what it returns."""

import pkgutil
import re
import runpy
import sys
from collections.abc import Callable, Mapping
from operator import attrgetter
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

from entails.errors import InputError
from entails.formats.records.fields import Record

FUNCTION_NAME = re.compile(r"(.+\.py|[\w.]+):[\w.]+")


def import_function(name: str) -> Callable[[str, str], Any]:
    """From "package.module:function", as seen from the working folder, or "file.py:function"."""
    module, _, attribute = name.rpartition(":")
    is_file = module.endswith(".py")
    # The folder stays there, as under `python file.py`: the function may import more when it runs.
    sys.path.insert(0, str(Path(module).resolve().parent if is_file else Path.cwd()))
    try:
        if is_file:
            function = attrgetter(attribute)(SimpleNamespace(**runpy.run_path(module)))
        else:
            function = pkgutil.resolve_name(name)
    except Exception as error:
        raise InputError(f"Cannot import {name}: {type(error).__name__}: {error}") from error
    if not callable(function):
        raise InputError(f"{name} is not a function of a text and a hypothesis.")
    return cast(Callable[[str, str], Any], function)


def label_record(result: Any, place: str) -> Record:
    """Of a label, a boolean, a judgement, a score for each label, or a pipeline's output."""
    if isinstance(result, list) and result and isinstance(result[0], Mapping):
        result = max(result, key=lambda each: each.get("score", 0))
    if isinstance(result, Mapping):
        result = result["label"] if "label" in result else max(result, key=result.__getitem__)
    return Record(place, {"label": getattr(result, "label", result)})
