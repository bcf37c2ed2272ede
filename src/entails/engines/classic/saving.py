"""Trained engines as JSON. Opening one never runs code."""

import json
from importlib.resources import files
from typing import Any, TextIO

from entails.engines.classic.base import ClassicEngine, Saved, Setup
from entails.engines.classic.names import CLASSIC_ENGINES, classic_engine
from entails.errors import InputError
from entails.formats.source import open_source
from entails.proof.validation import validated

FORMAT = 1


def write_engine(engine: ClassicEngine[Any, Any], stream: TextIO) -> None:
    json.dump({"format": FORMAT, **engine.saved}, stream, allow_nan=False)
    stream.write("\n")


def read_engine(name: str, language: str = "en") -> Saved:
    """What is saved in a file, or what ships under the name of a classic engine."""
    if name in CLASSIC_ENGINES:
        is_english = language == "en" or classic_engine(name).is_english_only
        file = f"{name}.json" if is_english else f"{name}.other-languages.json"
        shipped = files("entails.engines.classic") / "trained" / file
        if not shipped.is_file():
            raise InputError(
                f"The engine {name} must be trained first: "
                f"entails train PAIRS --engine {name} -o {name}.json"
            )
        content = shipped.read_text(encoding="utf-8")
    else:
        with open_source(name) as source:
            content = source.join(source.lines())
    try:
        saved = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not a trained engine, which is JSON: {error}.") from None
    if not isinstance(saved, dict) or not {"format", "engine"} <= saved.keys():
        raise InputError(f"{name} is not a trained engine. `entails train` writes those.")
    if saved["format"] != FORMAT:
        raise InputError(f"{name} has format {saved['format']!r}; this version reads {FORMAT}.")
    if name in CLASSIC_ENGINES:
        saved["language"] = language
    return saved


def check_saved(saved: Saved) -> Saved:
    if str(saved.get("engine")) not in CLASSIC_ENGINES:
        raise InputError(f"The saved engine is of an unknown kind, {saved.get('engine')!r}.")
    if not isinstance(saved.get("language"), str) or not isinstance(saved.get("state"), dict):
        raise InputError("The saved engine is damaged: it lacks its language or its state.")
    return saved


def restored(saved: Saved, setup: Setup) -> ClassicEngine[Any, Any]:
    kind = classic_engine(saved["engine"])
    if saved.get("parser") not in (None, setup.analyser.signature):
        raise InputError(f"The engine was trained with {saved['parser']}. Give that as --parser.")
    try:
        return kind(setup, validated(kind.state_type, saved["state"]))
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"The saved engine {kind.name} is damaged: {error}") from None
