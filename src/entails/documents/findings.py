"""From what was found out about a claim to its verdict, with steps that end in that verdict."""

from dataclasses import replace

from entails.documents.inquiry import Inquiry
from entails.documents.readings import Reading
from entails.documents.support import rescored
from entails.engines import Engine
from entails.logic import Relation
from entails.proof import Basis, Label, Phenomenon, Step
from entails.proof.check import CheckedClaim


def conclude(inquiry: Inquiry, engine: Engine, threshold: float, needs_proof: bool) -> CheckedClaim:
    claim = _verdict(inquiry, engine, threshold, needs_proof)
    return rescored(claim, claim.score)


def _verdict(inquiry: Inquiry, engine: Engine, threshold: float, needs_proof: bool) -> CheckedClaim:
    score = inquiry.score
    if inquiry.against and score < threshold:
        return _claim(inquiry, inquiry.against[0], engine, 0.0)
    if not inquiry.reading:
        return _without_evidence(inquiry, engine.signature)
    if score < threshold:
        claim = _claim(inquiry, inquiry.reading, engine, score)
        note = inquiry.objection or f"Its score is under the threshold of {threshold:g}."
        return _withheld(claim, "support", note) if claim.label is Label.ENTAILMENT else claim
    claim = _claim(inquiry, inquiry.reading.as_entailment(), engine, score)
    if inquiry.against:
        return _in_conflict(claim, inquiry.against)
    if needs_proof and claim.basis is not Basis.PROOF:
        note = "It is likely to be supported, but a proof was required and there is none."
        return replace(_withheld(claim, "no-proof", note), score=0.0)
    return claim


def _claim(inquiry: Inquiry, reading: Reading, engine: Engine, score: float) -> CheckedClaim:
    start, end = inquiry.statement.start, inquiry.statement.end
    return CheckedClaim(**reading.in_documents(engine), start=start, end=end, score=score)


def _without_evidence(inquiry: Inquiry, signature: str) -> CheckedClaim:
    statement = inquiry.statement
    where = "the cited source" if statement.cited else "the sources"
    note = f"Nothing in {where} shares a word with this."
    if inquiry.bad_citations:
        note = f"It cites source {inquiry.bad_citations[0]}, and there is no such source."
    return CheckedClaim(
        text="",
        hypothesis=statement.text,
        label=Label.UNKNOWN,
        relation=Relation.INDEPENDENCE,
        basis=Basis.NONE,
        probabilities={"entailment": 0.0, "contradiction": 0.0, "unknown": 1.0},
        signature=signature,
        start=statement.start,
        end=statement.end,
        score=0.0,
        note=note,
    )


def _withheld(claim: CheckedClaim, veto: str, note: str) -> CheckedClaim:
    last = claim.steps[-1]
    step = Step(
        id=last.id + 1,
        premises=(f"step:{last.id}",),
        phenomenon=Phenomenon.GENERAL_INFERENCE.value,
        rule=f"veto:{veto}",
        by="rule",
        before=last.after,
        after=last.after,
        relation=Relation.INDEPENDENCE,
        join=Relation.INDEPENDENCE,
        note=note,
    )
    return replace(
        claim,
        steps=(*claim.steps, step),
        relation=step.join,
        label=Label.UNKNOWN,
        basis=Basis.ASSISTED,
        note=note,
    )


def _in_conflict(claim: CheckedClaim, against: list[Reading]) -> CheckedClaim:
    quotations = (
        each for reading in against for each in reading.excerpt.quotations(claim.hypothesis)
    )
    opposed = dict.fromkeys(
        replace(each, at=None, against=True) for each in quotations if not each.context
    )
    note = "One passage supports this, and another speaks against it."
    return replace(
        _withheld(claim, "conflict", note),
        evidence=(*claim.evidence, *opposed),
        conflict=True,
        score=0.0,
    )
