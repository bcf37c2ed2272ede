"""New sentences from a given one, each one licensed edit away."""

from entails.generation.varier import Variation, Varier

__all__ = ["Variation", "Varier"]
