"""Sentences or predicates as a transitive entailment graph (Berant et al. 2010)."""

from entails.applications.graph.building import graph
from entails.applications.graph.result import Graph

__all__ = ["Graph", "graph"]
