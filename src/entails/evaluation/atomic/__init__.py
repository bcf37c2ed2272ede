"""Atomic pairs, each of which isolates one phenomenon (Cabrio 2011, chapter 6)."""

from entails.evaluation.atomic.decomposer import Decomposer, Decomposition, Extent
from entails.evaluation.atomic.negatives import with_negatives

__all__ = ["Decomposer", "Decomposition", "Extent", "with_negatives"]
