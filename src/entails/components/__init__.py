"""Components: each proposes the atomic edits of one linguistic phenomenon."""

from entails.components.base import Component
from entails.components.edit import Edit, Move, Scope
from entails.components.pair import AlignedPair
from entails.components.toolkit import Toolkit

__all__ = ["AlignedPair", "Component", "Edit", "Move", "Scope", "Toolkit"]
