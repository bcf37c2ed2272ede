"""How a context turns a relation between two phrases into one between two sentences."""

from dataclasses import dataclass
from functools import cache

from entails.logic.relations import Relation

_BY_SYMBOL = {relation.symbol: relation for relation in Relation}
_POSITION = {relation: position for position, relation in enumerate(Relation)}


@dataclass(frozen=True, slots=True)
class Projection:
    """A projectivity signature: the images of ≡ ⊏ ⊐ ^ | ‿ #, in that order."""

    images: str

    def __call__(self, relation: Relation) -> Relation:
        return _BY_SYMBOL[self.images[_POSITION[relation]]]

    def around(self, inner: "Projection") -> "Projection":
        """The context made by putting `inner` inside this one."""
        return _compose(self.images, inner.images)

    @property
    def polarity(self) -> str:
        return {"⊏": "up", "⊐": "down"}.get(self.images[1], "none")


@cache
def _compose(outer: str, inner: str) -> Projection:
    return Projection(inner.translate(str.maketrans("≡⊏⊐^|‿#", outer)))


SIGNATURES = {
    "transparent": Projection("≡⊏⊐^|‿#"),  # "Ada ___"
    "negating": Projection("≡⊐⊏^‿|#"),  # "not ___"
    "additive": Projection("≡⊏⊐‿#‿#"),  # "some dogs ___", "___ or ___"
    "multiplicative": Projection("≡⊏⊐||##"),  # "every dog ___", "___ and ___"
    "anti_additive": Projection("≡⊐⊏|#|#"),  # "no dog ___"
    "anti_multiplicative": Projection("≡⊐⊏‿‿##"),  # "not every dog ___"
    "up": Projection("≡⊏⊐####"),  # "at least three dogs ___"
    "down": Projection("≡⊐⊏####"),  # "at most three dogs ___", "every ___ barks", "if ___"
    "none": Projection("≡######"),  # "exactly three dogs ___", "the tallest ___"
    "opaque": Projection("#######"),  # inside a name, where even a synonym will not do
}
