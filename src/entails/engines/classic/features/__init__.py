"""The one feature library of the classic engines. A feature is a named number about a pair."""

from entails.engines.classic.features.shallow import shallow_features

__all__ = ["shallow_features"]
