"""A position in a sentence, as far as inference is concerned."""

from dataclasses import dataclass
from functools import cache

from entails.logic.projection import SIGNATURES, Projection
from entails.logic.relations import Relation


@dataclass(frozen=True, slots=True)
class Context:
    """`strict` holds on every reading, and `likely` on the one that speakers usually mean.

    "A man is running" and "A man is not running" can both be true, but are likely about one man.
    """

    strict: Projection
    likely: Projection
    real: bool  # what stands here is presented as a fact

    @staticmethod
    @cache
    def named(description: str) -> "Context":
        """Read "up", "none/up" (strict, then likely) or "none/up real"."""
        signatures, _, flag = description.partition(" ")
        strict, _, likely = signatures.partition("/")
        if flag not in ("", "real"):
            raise ValueError(f"{description!r} does not describe a context")
        return Context(SIGNATURES[strict], SIGNATURES[likely or strict], flag == "real")

    def around(self, inner: "Context") -> "Context":
        return Context(
            self.strict.around(inner.strict),
            self.likely.around(inner.likely),
            self.real and inner.real,
        )

    def project(self, relation: Relation) -> tuple[Relation, bool]:
        """The relation between the whole sentences, and whether it holds on every reading."""
        strict, likely = self.strict(relation), self.likely(relation)
        if strict.entails or strict.contradicts:
            return strict, True
        return likely, likely is strict
