"""The one feature library of the classic engines. A feature is a named number about a pair."""

from entails.engines.classic.features.coverage import coverage_features
from entails.engines.classic.features.ngrams import ngram_features
from entails.engines.classic.features.shallow import shallow_features
from entails.engines.classic.features.structure import predicate_features, structure_features
from entails.engines.classic.features.triggers import trigger_features

__all__ = [
    "coverage_features",
    "ngram_features",
    "predicate_features",
    "shallow_features",
    "structure_features",
    "trigger_features",
]
