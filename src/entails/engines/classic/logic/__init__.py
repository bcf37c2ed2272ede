"""A first-order prover, alone or with a classifier, after Nutcracker (Bos and Markert 2005)."""

from entails.engines.classic.logic.engine import Logic

__all__ = ["Logic"]
