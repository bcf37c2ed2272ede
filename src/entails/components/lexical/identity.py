import re
from collections.abc import Iterator
from itertools import zip_longest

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
    """Spacing aside. Word by word, since splitting a long text takes ten times its memory."""
    words = (map(re.Match.group, re.finditer(r"\S+", each)) for each in (text, hypothesis))
    return all(one == other for one, other in zip_longest(*words))
