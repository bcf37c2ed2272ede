"""Fit a classic engine on labelled pairs."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter, ValidationError

from entails.engines.classic.base import ClassicEngine, Example, Setup
from entails.engines.classic.names import classic_engine
from entails.engines.engine import checked
from entails.errors import InputError
from entails.proof import Label


def train_engine(
    name: str,
    setup: Setup,
    pairs: Iterable[tuple[str, str, Label]],
    settings: Mapping[str, Any],
    two_way: bool = False,
    seed: int = 0,
) -> ClassicEngine[Any, Any]:
    """Three-way, unless asked otherwise or some of the gold is only `non-entailment`."""
    if not 0 <= seed < 2**32:
        raise InputError(f"The seed must be between 0 and {2**32 - 1}.")
    kind = classic_engine(name)
    chosen = _settings(kind, settings)
    examples = [Example(*checked((text, hypothesis)), label) for text, hypothesis, label in pairs]
    if two_way or any(each.label is Label.NON_ENTAILMENT for each in examples):
        examples = [each._replace(label=each.label.two_way) for each in examples]
    if len({each.label.two_way for each in examples}) < 2:
        raise InputError("Training needs both entailments and pairs with another label.")
    return kind(setup, kind.learn(setup, examples, chosen, seed))


def _settings(kind: type[ClassicEngine[Any, Any]], given: Mapping[str, Any]) -> Any:
    known = [field.name for field in fields(kind.settings_type)]
    given = {name.replace("-", "_"): value for name, value in given.items()}
    if unknown := [name for name in given if name not in known]:
        choice = f"Choose from: {', '.join(known)}." if known else "It has none."
        raise InputError(f"{kind.name} has no setting {unknown[0]!r}. {choice}")
    try:
        return TypeAdapter(kind.settings_type).validate_python(given)
    except ValidationError as error:
        fault = error.errors()[0]
        where = "".join(f" {name}" for name in fault["loc"][:1])
        raise InputError(f"The setting{where} of {kind.name}: {fault['msg']}.") from None
