"""Components from other packages, found by their entry points."""

import hashlib
import inspect
import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from entails.components.base import Component
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.errors import InputError, ResourceError
from entails.proof import Phenomenon

GROUP = "entails.components"


class Plugin(Component):
    """Stands for another package's component, so that its failures name that package."""

    def __init__(self, entry: EntryPoint) -> None:
        self.name = entry.name
        self.package = f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.module
        try:
            self.component = _instance(entry.load())
        except Exception as error:
            raise self._failure("cannot be loaded", error) from error
        self.phenomena = self.component.phenomena

    @property
    def fingerprint(self) -> str:
        """With the source, since a package under development changes and keeps its version."""
        source = Path(inspect.getfile(type(self.component)))
        code = source.read_bytes() if source.is_file() else b""
        return f"{self.name} {self.package} {hashlib.sha256(code).hexdigest()}"

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        try:
            for edit in self.component.edits(pair):
                if not isinstance(edit, Edit):
                    raise TypeError(f"`edits` must yield Edit objects, not {edit!r}")
                yield edit
        except Exception as error:
            raise self._failure("failed", error) from error

    def _failure(self, what: str, error: Exception) -> ResourceError:
        return ResourceError(
            f"The component {self.name!r} of the package {self.package} {what}: "
            f"{type(error).__name__}: {error}. Repair or uninstall that package."
        )


def load_plugins() -> list[Plugin]:
    """In order of name, so that results do not depend on the order of installation."""
    entries = sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value))
    return [Plugin(entry) for entry in entries]


@cache
def new_phenomenon(name: str) -> Phenomenon:
    """A phenomenon that is not built in, named like "legal:defined_term"."""
    if not re.fullmatch(r"[a-z_]+:[a-z_]+", name):
        raise InputError(f'A phenomenon is named like "legal:defined_term", not {name!r}.')
    if name in list(Phenomenon):
        return Phenomenon(name)
    # An instance that the enumeration does not list, as `enum.Flag` makes for its combinations.
    phenomenon = str.__new__(Phenomenon, name)
    phenomenon._name_, phenomenon._value_ = name.partition(":")[2].upper(), name
    return phenomenon


def declaration_fault(component: Component) -> str | None:
    phenomena = getattr(component, "phenomena", None)
    if isinstance(phenomena, tuple) and {type(each) for each in phenomena} == {Phenomenon}:
        return None
    return "`phenomena` must be a tuple of Phenomenon members or results of `new_phenomenon`"


def _instance(loaded: object) -> Component:
    component = loaded() if callable(loaded) else loaded
    if not isinstance(component, Component):
        raise TypeError(f"the entry point must name a subclass of Component, not {loaded!r}")
    if fault := declaration_fault(component):
        raise TypeError(fault)
    return component
