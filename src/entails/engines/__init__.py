"""The deciders, behind one protocol."""

from entails.engines.engine import Engine
from entails.engines.model_engine import ModelEngine
from entails.engines.proof.engine import ProofEngine

__all__ = ["Engine", "ModelEngine", "ProofEngine"]
