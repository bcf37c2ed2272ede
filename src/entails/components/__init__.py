"""Components: each proposes the atomic edits of one linguistic phenomenon."""

from entails.components.base import Component, substitute
from entails.components.edit import Edit, Move, Scope
from entails.components.examples import Example
from entails.components.pair import AlignedPair
from entails.components.plugins import new_phenomenon
from entails.components.toolkit import Toolkit

__all__ = [
    "AlignedPair",
    "Component",
    "Edit",
    "Example",
    "Move",
    "Scope",
    "Toolkit",
    "new_phenomenon",
    "substitute",
]
