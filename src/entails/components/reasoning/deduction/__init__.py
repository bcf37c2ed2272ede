"""Reasoning over several sentences at once, in first-order logic."""

from entails.components.reasoning.deduction.argument import leaves_open
from entails.components.reasoning.deduction.component import Deduction

__all__ = ["Deduction", "leaves_open"]
