from collections.abc import Iterator

from entails.analysis.assertion import doubt
from entails.analysis.discourse import Discourse, cached_with_text
from entails.analysis.tree import Node
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.reasoning.deduction.argument import Argument, argue
from entails.components.reasoning.deduction.premises import premises
from entails.logic import Relation
from entails.proof import Phenomenon


class Deduction(Component):
    """ "All tenants are insured. Ivo is a tenant" ⊏ "Ivo is insured", in one step."""

    phenomena = (Phenomenon.DEDUCTION, Phenomenon.COMPARATIVE)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        source, claim = pair.source.root, pair.target.root
        if source is not pair.origin.root or source.forms == claim.forms:
            return
        argument = _argument(pair.origin.discourse, claim)
        # What follows from one sentence is for the other components, which show each edit.
        if not argument or len(argument.sentences) < (1 if argument.compares else 2):
            return
        method = "degrees" if argument.compares else "first-order"
        unasserted = (
            f"“{each.text}” is taken as asserted, although {reason}"
            for each in argument.sentences
            if (reason := doubt(each, argument.sentences))
        )
        doubts = "; ".join((*argument.doubts, *unasserted))
        yield Edit(
            Phenomenon.COMPARATIVE if argument.compares else Phenomenon.DEDUCTION,
            f"{method}:{'refutation' if argument.refutes else 'proof'}",
            source,
            claim,
            Relation.ALTERNATION if argument.refutes else Relation.FORWARD,
            Scope.SENTENCE,
            sure=not doubts,
            is_choice=True,
            bindings={f"axiom {n}": text for n, text in enumerate(argument.axioms, start=1)},
            note=f"Assumed: {doubts}." if doubts else None,
            premises=tuple(each for each in argument.sentences if each is not pair.origin),
        )


@cached_with_text  # the search starts from several sentences, and asks for each of them
def _argument(text: Discourse, claim: Node) -> Argument | None:
    sentences = premises(text, claim)
    return argue(sentences, claim) if sentences else None
