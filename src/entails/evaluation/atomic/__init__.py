"""Atomic pairs, each of which isolates one phenomenon (Cabrio 2011, chapter 6)."""

from entails.evaluation.atomic.decomposer import Decomposer, Decomposition

__all__ = ["Decomposer", "Decomposition"]
