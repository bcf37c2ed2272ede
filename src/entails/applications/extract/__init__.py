"""Relation extraction: the phrases that make a template such as "X acquired Y" follow."""

from entails.applications.extract.corpus import extract
from entails.applications.extract.results import Extraction, Fact

__all__ = ["Extraction", "Fact", "extract"]
