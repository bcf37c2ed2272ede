"""Every phenomenon, with the components that handle it and examples of what they do."""

from dataclasses import asdict, dataclass
from typing import Any

from entails.components.base import Component
from entails.components.examples import Description, descriptions, own_description
from entails.components.plugins import Plugin
from entails.components.toolkit import Toolkit
from entails.proof import Phenomenon


@dataclass(frozen=True)
class Entry:
    phenomenon: Phenomenon
    components: tuple[str, ...]  # none where the steps are the model's
    description: Description

    def to_dict(self) -> dict[str, Any]:
        return {
            "phenomenon": self.phenomenon.value,
            "components": list(self.components),
            "description": self.description.does,
            "examples": [asdict(example) for example in self.description.examples],
        }


def catalogue(toolkit: Toolkit) -> list[Entry]:
    """In cascade order, and then the phenomena that plug-ins add."""
    entries = []
    for phenomenon in (*Phenomenon, *sorted(toolkit.phenomena - set(Phenomenon))):
        if phenomenon in toolkit.phenomena:
            owners = [each for each in toolkit.components if phenomenon in each.phenomena]
            description = descriptions().get(phenomenon) or own_description(owners[0])
            entries.append(Entry(phenomenon, tuple(map(_name, owners)), description))
    return entries


def _name(component: Component) -> str:
    if isinstance(component, Plugin):
        return f"{type(component.component).__name__} ({component.package})"
    return type(component).__name__
