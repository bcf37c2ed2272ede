from collections.abc import Iterator

from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon


class Identity(Component):
    """The same words in the same order."""

    phenomena = (Phenomenon.IDENTITY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        source, target = pair.source.root, pair.target.root
        if source.forms == target.forms:
            same = Relation.EQUIVALENCE
            yield Edit(Phenomenon.IDENTITY, "same-words", source, source, same, Scope.SENTENCE)


def is_same_text(text: str, hypothesis: str) -> bool:
    return text.split() == hypothesis.split()
