"""The proof checker: it replays a saved judgement, with no search and no model."""

from entails.verify.verifier import Verifier

__all__ = ["Verifier"]
