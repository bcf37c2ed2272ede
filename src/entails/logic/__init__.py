"""Natural logic: the seven relations, their join, and their projection through a context."""

from entails.logic.context import Context
from entails.logic.projection import Projection
from entails.logic.relations import Relation, join

__all__ = ["Context", "Projection", "Relation", "join"]
