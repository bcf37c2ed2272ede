"""The model runtime: any DeBERTa-v3 NLI checkpoint, on onnxruntime, without torch.

Other architectures run on transformers, which is an extra.
"""

from entails.neural.model import NliModel, Scores
from entails.neural.other_models import open_model
from entails.resources import DEFAULT_MODEL

__all__ = ["DEFAULT_MODEL", "NliModel", "Scores", "open_model"]
