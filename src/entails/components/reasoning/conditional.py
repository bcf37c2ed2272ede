"""Conditions and exceptions."""

from collections.abc import Iterator

from entails.analysis.nouns import determiner
from entails.analysis.polarity import subordinator
from entails.analysis.tree import Node, word
from entails.analysis.verbs import conjugate, form_of, with_subject
from entails.components.base import Component, extraction
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon

_LIKE_IF = ("provided that", "providing that", "as long as", "on condition that", "whenever")


class Conditional(Component):
    """ "A unless B" ⊏ "A if not B", and "A provided that B" ⊏ "A if B"."""

    phenomena = (Phenomenon.CONDITIONAL,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for clause, target in pair.verbs:
            opener, form = subordinator(clause), form_of(clause)
            if (
                subordinator(target) != "if"
                or not form.tense
                or opener not in ("unless", *_LIKE_IF)
            ):
                continue
            mark = next((child for child in clause.left if child.lemma == opener), None)
            if not mark:
                continue
            result = clause.swapping(mark, word("if", "IN", "mark"))
            if opener == "unless":
                result = conjugate(result, form.but(negation="" if form.negation else "not"))
            head = pair.source.parent(clause)
            if head and not clause.child("conj"):
                yield Edit(
                    Phenomenon.CONDITIONAL,
                    "condition-to-if",
                    head,
                    head.swapping(clause, result),
                    Relation.FORWARD,
                    Scope.PHRASE,
                    is_choice=True,
                )


class Exceptive(Component):
    """ "Every office except ours is closed" ⊏ "Ours is not closed"."""

    phenomena = (Phenomenon.QUANTIFIER,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        verb = pair.source.root
        subject, form = verb.subject, form_of(verb)
        exception = subject and _exception(subject)
        if not (subject and exception and form.tense and pair.alignment.touches(exception)):
            return
        kind = determiner(pair.source, subject).name
        if kind in ("every", "no") and not form.negation and not verb.child("conj"):
            negation = "not" if kind == "every" else ""
            clause = conjugate(with_subject(verb, exception), form.but(negation=negation))
            sure = not form.has_modal and determiner(pair.source, exception).name == "definite"
            yield extraction(pair, Phenomenon.QUANTIFIER, "exception-to-main", clause, sure)


def _exception(subject: Node) -> Node | None:
    if phrase := subject.preposition("except", "but"):
        return phrase.child("pobj")
    link = subject.child("cc")
    return subject.child("conj") if link and link.form == "but" else None
