from collections.abc import Iterator

from entails.analysis import english
from entails.analysis.coreference import antecedent
from entails.analysis.nouns import is_person_name, name_parts
from entails.analysis.tree import Node, word
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon


class Coreference(Component):
    """Replace a pronoun, a surname or "the firm" by what it refers to."""

    phenomena = (Phenomenon.COREFERENCE,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        lacking = {n.lemma for n in pair.target.nodes if n.is_noun or n.is_name}
        mentions = (
            {node.offset: node for node in pair.origin.root.nodes} if pair.origin.root else {}
        )
        for node in pair.source.nodes:
            counterpart = pair.alignment.forward.get(node)
            if node.offset not in mentions or (counterpart and counterpart.forms == node.forms):
                continue
            if not (node.is_pronoun or (counterpart and node.is_noun)):
                continue
            found = antecedent(pair.origin, mentions[node.offset])
            if not found or not lacking & {word.lemma for word in found.phrase.nodes}:
                continue
            yield Edit(
                Phenomenon.COREFERENCE,
                f"resolve-{found.sieve}",
                node,
                _in_place(node, found.phrase),
                Relation.EQUIVALENCE,
                Scope.SENTENCE,
                found.sure,
                is_choice=True,
                bindings={"X": node.word, "Y": english.phrase(found.phrase)},
                premises=() if found.sentence is pair.origin else (found.sentence,),
            )


def _in_place(mention: Node, phrase: Node) -> Node:
    if mention.tag == "PRP$":
        return phrase.adding(right=[word("'s", "POS", "case")])
    if is_person_name(phrase) and mention.is_name:
        titles = (child for child in mention.left if child not in name_parts(mention))
        return phrase.adding(left=titles, right=mention.right)
    return phrase.adding(right=mention.right)
