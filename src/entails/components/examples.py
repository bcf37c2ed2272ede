"""What each phenomenon is about, with pairs that show how its component behaves."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from entails.components.base import Component
from entails.components.plugins import Plugin
from entails.proof import Label, Phenomenon

_LABELS = (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN)


@dataclass(frozen=True)
class Example:
    text: str
    hypothesis: str
    label: Label = Label.ENTAILMENT
    is_assumed: bool = False  # its steps are only likely to hold, so they make no proof
    needs: tuple[Phenomenon, ...] = ()  # of other components, on the way to the hypothesis


@dataclass(frozen=True)
class Description:
    does: str
    examples: tuple[Example, ...]


@cache
def descriptions() -> dict[Phenomenon, Description]:
    """Of the built-in phenomena."""
    text = (files("entails.components") / "examples.toml").read_text(encoding="utf-8")
    return {
        Phenomenon(name): Description(
            entry["does"],
            tuple(_example(entry, label) for label in _LABELS if label in entry),
        )
        for name, entry in tomllib.loads(text).items()
    }


def own_description(component: Component) -> Description:
    """What a component from another package says of itself, in its docstring and `examples`."""
    if isinstance(component, Plugin):
        component = component.component
    summary = (type(component).__doc__ or "").strip().partition("\n")[0]
    return Description(summary, tuple(getattr(component, "examples", ())))


def _example(entry: dict[str, Any], label: Label) -> Example:
    text, hypothesis = entry[label]
    needs = tuple(map(Phenomenon, entry.get("needs", {}).get(label, ())))
    return Example(text, hypothesis, label, label in entry.get("assumed", ()), needs)
