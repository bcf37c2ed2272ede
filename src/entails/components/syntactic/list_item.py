from collections.abc import Iterator

from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon


class ListItem(Component):
    """Read an item with its lead-in: "The rent includes:" and "water" give one sentence."""

    phenomena = (Phenomenon.LIST,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        item = pair.origin
        if item.block.kind != "item" or pair.source.root is not item.root or not item.lead_in:
            return
        words = item.text if item.root.nodes[0].is_name else item.text[0].lower() + item.text[1:]
        whole = item.discourse.parser.parse(f"{item.lead_in.text[:-1]} {words.rstrip(',;')}")
        if whole:
            yield Edit(
                Phenomenon.LIST,
                "item-with-lead-in",
                item.root,
                whole.copy(),
                Relation.EQUIVALENCE,
                Scope.SENTENCE,
                sure=False,  # the items may be alternatives, or conditions that must all be met
                is_choice=True,
                premises=(item.lead_in,),
            )
