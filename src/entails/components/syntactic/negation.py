from collections.abc import Iterator

from entails.analysis.verbs import conjugate, form_of
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.knowledge.wordlists import ADVERBS
from entails.logic import Relation
from entails.proof import Phenomenon

_RELATIONS = {
    ("", "not"): Relation.NEGATION,
    ("", "never"): Relation.ALTERNATION,
    ("never", "not"): Relation.FORWARD,
}
_RELATIONS |= {(after, before): known.converse for (before, after), known in _RELATIONS.items()}


class Negation(Component):
    """Add or remove "not" or "never": sleeps ^ does not sleep."""

    phenomena = (Phenomenon.NEGATION,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.verbs:
            form, wanted = form_of(source), form_of(target).negation
            relation = _RELATIONS.get((form.negation, wanted))
            if not relation or len(source.all("neg")) > 1:
                continue
            if form.tense:
                result = conjugate(source, form.but(negation=wanted))
            else:
                negation = (child.copy() for child in target.all("neg"))
                result = source.without(*source.all("neg")).adding(left=negation)
            # "Must go" and "must not go" exclude each other, but "may go" and "may not go" do not.
            if relation is Relation.NEGATION and form.tense in ("must", "should", "shall"):
                relation = Relation.ALTERNATION
            # "Often fails" and "often does not fail": the adverb may stand outside the negation.
            has_rival = any(
                adverb.lemma in ADVERBS for adverb in source.all("advmod") + target.all("advmod")
            )
            yield Edit(
                Phenomenon.NEGATION,
                f"add-{wanted}" if wanted else f"drop-{form.negation}",
                source,
                result,
                Relation.COVER if form.tense in ("may", "might", "could") else relation,
                Scope.PREDICATE,
                sure=not has_rival and not source.child("conj") and not source.quoted,
            )
