from collections.abc import Iterator

from entails.analysis.verbs import conjugate, form_of
from entails.components.base import Component
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.logic import Relation
from entails.proof import Phenomenon


class Tense(Component):
    """Change tense or aspect. Only "has won ⊏ won" is certain; the rest is left to judgement."""

    phenomena = (Phenomenon.TENSE,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.verbs:
            form, wanted = form_of(source), form_of(target)
            if form.time == wanted.time or not {form.tense, wanted.tense} <= {"past", "present"}:
                continue
            sure = form.perfect and wanted.time == ("past", False, form.progressive)
            # Who was crossing the road may never have crossed it.
            is_unfinished = (
                form.progressive and not wanted.progressive and bool(source.child("dobj"))
            )
            if is_unfinished and form.tense == wanted.tense == "past":
                result = conjugate(source, form.but(progressive=False))
                yield Edit(
                    Phenomenon.TENSE, "progressive-to-simple", source, result, Relation.REVERSE
                )
                continue
            yield Edit(
                Phenomenon.TENSE,
                "perfect-to-past" if sure else "ignore-tense",
                source,
                conjugate(source, wanted.but(passive=form.passive, negation=form.negation)),
                Relation.FORWARD if sure and not form.negation else Relation.EQUIVALENCE,
                sure=sure and not form.negation,
            )
