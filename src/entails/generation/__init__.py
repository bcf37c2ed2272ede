"""New sentences from a given one, each one licensed edit away."""

from entails.generation.varier import Varier

__all__ = ["Varier"]
