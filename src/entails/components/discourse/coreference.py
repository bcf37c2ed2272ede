from collections.abc import Iterator

from entails.analysis import english
from entails.analysis.nouns import is_person_name, name_parts
from entails.analysis.reference.coreference import antecedent
from entails.analysis.reference.mentions import Antecedent
from entails.analysis.tree import SUBJECTS, Node, word
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon


class Coreference(Component):
    """Replace a pronoun, a surname or "the firm" by what it refers to."""

    phenomena = (Phenomenon.COREFERENCE,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        lacking = {n.lemma for n in pair.target.nodes if n.is_noun and n.form in pair.lacking}
        has_pronoun = any(node.is_pronoun for node in pair.source.nodes)
        if not pair.origin.root or not (lacking or has_pronoun):
            return
        unedited = {node.offset: node for node in pair.origin.root.nodes if node.offset >= 0}
        wanted = {node.lemma for node in pair.target.nodes if node.is_noun}
        for node in pair.source.nodes:
            if node.offset not in unedited or not _may_help(pair, node, lacking):
                continue
            found = antecedent(pair.origin, unedited[node.offset])
            if found and unedited[node.offset] in found.mention.phrase.nodes:
                continue  # in "Bo and his wife", "his" is not the two of them
            if found and wanted & {each.lemma for each in found.mention.phrase.nodes}:
                yield _edit(pair, node, found)


def _may_help(pair: AlignedPair, node: Node, lacking: set[str]) -> bool:
    """Resolving may parse other sentences, so it is tried only where the hypothesis differs."""
    if not (node.is_pronoun or (node.is_noun and lacking)):
        return False
    counterpart = pair.alignment.forward.get(node)
    if counterpart:
        return counterpart.forms != node.forms
    return node.is_pronoun or (node.dep in SUBJECTS and not node.is_name)


def _edit(pair: AlignedPair, node: Node, found: Antecedent) -> Edit:
    phrase = found.mention.phrase
    cited = (each.sentence for each in (found.mention, found.through) if each)
    return Edit(
        Phenomenon.COREFERENCE,
        f"resolve-{found.sieve}",
        node,
        _in_place(node, phrase),
        Relation.EQUIVALENCE,
        Scope.SENTENCE,
        found.sure,
        is_choice=not _introduces(pair, node),
        bindings={"X": node.word, "Y": english.phrase(phrase)},
        premises=tuple(dict.fromkeys(each for each in cited if each is not pair.origin)),
    )


def _introduces(pair: AlignedPair, pronoun: Node) -> bool:
    """Resolving "his wife, Ada," adds words, and pays only once the apposition is taken out."""
    head = pair.source.parent(pronoun)
    name = head.child("appos") if head and pronoun.tag == "PRP$" else None
    return name in pair.alignment.forward and pronoun.form not in pair.target.root.forms


def _in_place(mention: Node, phrase: Node) -> Node:
    if mention.tag == "PRP$":
        return phrase.adding(right=[word("'s", "POS", "case")])
    if is_person_name(phrase) and mention.is_name and not mention.child("det"):
        titles = (child for child in mention.left if child not in name_parts(mention))
        return phrase.adding(left=titles, right=mention.right)
    return phrase.adding(right=mention.right)
