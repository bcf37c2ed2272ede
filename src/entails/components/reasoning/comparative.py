from collections.abc import Iterator

from entails.analysis.nouns import in_role, pronoun_base
from entails.analysis.tree import Node
from entails.analysis.verbs import agree, form_of, with_subject
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.reasoning.comparison import (
    Comparison,
    are_converses,
    are_opposed,
    comparison,
)
from entails.components.reasoning.deduction.noun_phrases import is_referring
from entails.knowledge import lexicon
from entails.logic import Relation
from entails.proof import Phenomenon


class Converse(Component):
    """Turn a comparison round, wherever it stands: "A is taller than B" ≡ "B is shorter than A".

    What follows from whole sentences that compare is left to Deduction.
    """

    phenomena = (Phenomenon.COMPARATIVE,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        if "than" not in pair.target.root.forms or "than" not in pair.source.root.forms:
            return
        for verb, found in _comparisons(pair.source.root):
            for model, wanted in _comparisons(pair.target.root):
                if edit := _turned(verb, found, model, wanted):
                    yield edit


def _comparisons(root: Node) -> Iterator[tuple[Node, Comparison]]:
    for verb in root.nodes:
        if verb.is_verb and (found := comparison(verb)) and found.sign in ("<", ">"):
            yield verb, found


def _turned(verb: Node, found: Comparison, model: Node, wanted: Comparison) -> Edit | None:
    subject, standard = verb.subject, found.standard
    if not subject or not model.subject or pronoun_base(model.subject) != pronoun_base(standard):
        return None
    if verb.term != model.term or found.pos != wanted.pos or form_of(verb) != form_of(model):
        return None
    if (found.margin and found.margin.forms) != (wanted.margin and wanted.margin.forms):
        return None
    is_reversed = found.scale == wanted.scale and found.sign != wanted.sign
    is_opposed = found.sign == wanted.sign and are_opposed(found.scale, wanted.scale)
    if not (is_reversed or (is_opposed and found.pos == "a")) or form_of(verb).has_modal:
        return None
    if not all(map(_is_one_thing, (subject, standard))):
        return None
    moved = in_role(subject, wanted.standard.dep)
    right = tuple(_replacing(child, wanted.standard, moved) for child in model.right)
    result = agree(with_subject(verb.but(right=right), in_role(standard, "nsubj")))
    sure = is_reversed or are_converses(found.scale, wanted.scale)
    if not is_reversed and found.scale in ("short", "old"):  # a meeting is not tall, or young
        subject = verb.subject
        sure = sure and bool(subject and (subject.is_name or lexicon.is_person(subject.lemma)))
    sure = sure and not (found.is_ambiguous or wanted.is_ambiguous)
    same = Relation.EQUIVALENCE
    return Edit(Phenomenon.COMPARATIVE, "converse", verb, result, same, Scope.PHRASE, sure, True)


def _is_one_thing(noun: Node) -> bool:
    """Quantifiers would change their scopes by changing places."""
    is_plain = not noun.child("conj", "advmod") and noun.forms[0] not in ("a", "only")
    return (noun.is_noun or noun.is_pronoun) and is_plain and is_referring(noun)


def _replacing(phrase: Node, old: Node, new: Node) -> Node:
    if phrase is old:
        return new
    left, right = (
        tuple(_replacing(child, old, new) for child in side) for side in (phrase.left, phrase.right)
    )
    return phrase.but(left=left, right=right, offset=-1)
