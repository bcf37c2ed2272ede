"""A judgement on an excerpt, and what it comes to in the documents that the excerpt is from."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from entails.analysis.assertion import doubt
from entails.documents.excerpts import Excerpt
from entails.engines import Engine, ProofEngine
from entails.logic import Relation
from entails.proof import Basis, Judgement, Label, Phenomenon, Span, Step
from entails.verify.replay import Fault, Replay

_WEIGHED = "The model's scores were weighed together with how much of the claim the passage has."
_UNSURE = "This follows from the excerpt, but the rest of the document may bear on it."


@dataclass(frozen=True)
class Reading:
    excerpt: Excerpt
    judgement: Judgement

    def as_entailment(self) -> "Reading":
        """For a claim that scores high enough, whatever the engine's own label was."""
        judgement, text = self.judgement, self.excerpt.text
        if judgement.label is Label.ENTAILMENT:
            return self
        step = Step(
            id=1,
            premises=("evidence:0",),
            phenomenon=Phenomenon.GENERAL_INFERENCE.value,
            rule="model",
            by="model",
            before=text,
            after=judgement.hypothesis,
            relation=Relation.FORWARD,
            join=Relation.FORWARD,
            note=_WEIGHED,
        )
        accepted = replace(
            judgement,
            label=Label.ENTAILMENT,
            relation=step.join,
            basis=Basis.MODEL,
            evidence=(Span.of(text, 0, len(text)),),
            steps=(step,),
            unsupported=(),
        )
        return Reading(self.excerpt, accepted)

    def in_documents(self, engine: Engine) -> dict[str, Any]:
        """The fields of the judgement, with quotations for its evidence."""
        evidence, steps = self.excerpt.placed(self.judgement)
        placed = replace(self.judgement, evidence=evidence, steps=steps)
        if placed.basis is Basis.PROOF and not self._holds_in_place(placed, engine):
            placed = replace(placed, basis=Basis.ASSISTED, steps=_assuming(steps))
        return {each.name: getattr(placed, each.name) for each in fields(Judgement)}

    def _holds_in_place(self, placed: Judgement, engine: Engine) -> bool:
        """An excerpt leaves sentences out, so a proof must replay on the whole document."""
        lines = self.excerpt.lines
        if placed.steps[0].rule == "same-text":
            return all(
                each.text == each.sentence.text and not doubt(each.sentence) for each in lines
            )
        sources = {self.excerpt.source_of(each) for each in placed.evidence}
        if len(sources) > 1 or not isinstance(engine, ProofEngine):
            return False
        whole = self.excerpt.sources.discourses[sources.pop()]
        spans = tuple(Span(each.start, each.end, each.quote) for each in placed.evidence)
        replay = Replay(
            replace(placed, text=whole.text, evidence=spans), whole.parser, engine.toolkit
        )
        replay.text = whole
        try:
            replay.run()
        except Fault:
            return False
        return True


def read(engine: Engine, questions: Sequence[tuple[Excerpt, str]]) -> list[Reading]:
    judgements = engine.judge_all((excerpt.text, claim) for excerpt, claim in questions)
    return [
        Reading(excerpt, each) for (excerpt, _), each in zip(questions, judgements, strict=True)
    ]


def _assuming(steps: Sequence[Step]) -> tuple[Step, ...]:
    """The same steps, after one that says what they take on trust."""
    first = steps[0]
    assumption = Step(
        id=1,
        premises=first.premises[:1],
        phenomenon=Phenomenon.STATEMENTS.value,
        rule="assume",
        by="rule",
        before=first.before,
        after=first.before,
        relation=Relation.EQUIVALENCE,
        join=Relation.EQUIVALENCE,
        note=_UNSURE,
    )
    later = [
        replace(step, id=step.id + 1, premises=tuple(map(_one_later, step.premises)))
        for step in steps
    ]
    later[0] = replace(later[0], premises=("step:1", *later[0].premises[1:]))
    return assumption, *later


def _one_later(premise: str) -> str:
    kind, number = premise.split(":")
    return f"step:{int(number) + 1}" if kind == "step" else premise
