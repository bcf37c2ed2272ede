"""Moves as the steps of a judgement, and the assumptions that a chain of them may need."""

from entails.analysis import english
from entails.analysis.assertion import doubt
from entails.analysis.claims import Claim
from entails.analysis.discourse import Sentence
from entails.analysis.language import is_foreign
from entails.analysis.soundness import is_well_formed
from entails.components.edit import Edit, Move
from entails.logic import Relation
from entails.proof import Phenomenon, Step

_ARGUMENTS = (Phenomenon.DEDUCTION, Phenomenon.COMPARATIVE, Phenomenon.ELLIPSIS)


def to_step(
    move: Move, claim: Claim, *, id: int, premises: tuple[str, ...], before: str, join: Relation
) -> Step:
    edit = move.edit
    arrives = claim.root is not None and move.after.root.forms == claim.root.forms
    return Step(
        id=id,
        premises=premises,
        phenomenon=edit.phenomenon.value,
        rule=edit.rule,
        by="rule",
        before=before,
        after=claim.text if arrives else english.sentence(move.after.root),
        relation=move.relation,
        join=join,
        licensed=move.licensed,
        lexical_relation=edit.relation,
        polarity=move.polarity,
        span=move.before.span(edit.site),
        bindings=edit.bindings,
        sense=edit.sense,
        note=edit.note,
    )


def assumption(origin: Sentence, claim: Claim, first: Edit | None = None) -> str | None:
    """What must be taken on trust before a chain with this first edit can prove this claim."""
    read_with = first.premises if first and first.phenomenon in _ARGUMENTS else ()
    if reason := doubt(origin, read_with):
        return f"The sentence is taken as asserted, although {reason}."
    if claim.is_question:
        return "The hypothesis is a question, and is read as a statement."
    if not (origin.root and claim.root):
        return "The sentence could not be parsed."
    if origin.root.forms == claim.root.forms:
        return None
    if is_foreign(claim.text):
        return "The hypothesis is read as English, although it does not look like it."
    if not (is_well_formed(origin.root) and is_well_formed(claim.root)):
        return "The parse is taken as right, although it does not look like that of a statement."
    return None
