"""The model runtime: any DeBERTa-v3 NLI checkpoint, on onnxruntime, without torch."""

from entails.neural.model import NliModel, Scores
from entails.resources import DEFAULT_MODEL

__all__ = ["DEFAULT_MODEL", "NliModel", "Scores"]
