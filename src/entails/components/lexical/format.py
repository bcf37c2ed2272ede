from collections.abc import Iterator

from entails.analysis.alignment import spelling
from entails.analysis.tree import Node
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon


class Format(Component):
    """Write the same word or number another way: two ≡ 2, U.S. ≡ US, % ≡ percent."""

    phenomena = (Phenomenon.FORMAT,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for head, counterpart in pair.aligned:
            counts = zip(head.all("nummod"), counterpart.all("nummod"), strict=False)
            for source, target in ((head, counterpart), *counts):
                if source.form != target.form and spelling(source.form) == spelling(target.form):
                    yield Edit(
                        Phenomenon.FORMAT,
                        "respell",
                        source,
                        source.but(word=target.word, lemma=target.lemma),
                        Relation.EQUIVALENCE,
                        Scope.SENTENCE,
                        sure=_is_harmless(source, target),
                        bindings={"X": source.word, "Y": target.word},
                    )


def _is_harmless(source: Node, target: Node) -> bool:
    """To re-sign is not to resign, and version 3.10 is not version 3.1."""
    both = source.form + target.form
    if source.tag == "CD" and source.dep != "nummod":
        return "." not in both and not any(node.form[0] == "0" for node in (source, target))
    return not (source.is_verb and "-" in both)
