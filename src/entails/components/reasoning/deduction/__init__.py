"""Reasoning over several sentences at once, in first-order logic."""

from entails.components.reasoning.deduction.component import Deduction

__all__ = ["Deduction"]
