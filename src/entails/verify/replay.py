"""Make each step of a judgement again, from the original text, and compare."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property

from entails.analysis.claims import Claim, claims
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.analysis.polarity import MarkedTree
from entails.components import AlignedPair, Toolkit
from entails.components.edit import apply
from entails.components.lexical.identity import is_same_text
from entails.components.steps import assumption, to_step
from entails.logic import Relation, join
from entails.logic.relations import conjoin
from entails.proof import Basis, Judgement, Label, Span, Step


class Fault(Exception):
    def __init__(self, reason: str, step: int | None = None) -> None:
        super().__init__(reason)
        self.step = step


@dataclass(frozen=True)
class _Line:
    """What has been established so far: a sentence, and how the text relates to it."""

    text: str
    relation: Relation = Relation.EQUIVALENCE
    origin: Sentence | None = None
    tree: MarkedTree | None = None  # None once the model has taken over
    is_admitted: bool = False  # the origin is a sound premise, or is openly assumed


class Replay:
    def __init__(self, judgement: Judgement, parser: Parser, toolkit: Toolkit) -> None:
        self.judgement, self.parser, self.toolkit = judgement, parser, toolkit
        self.lines: dict[str, _Line] = {}
        self.evidence = {f"evidence:{n}": span for n, span in enumerate(judgement.evidence)}

    @cached_property
    def text(self) -> Discourse:
        return Discourse(self.judgement.text, self.parser)

    @cached_property
    def claims(self) -> list[Claim]:
        return claims(Discourse(self.judgement.hypothesis, self.parser))

    @cached_property
    def _claims_by_text(self) -> dict[str, Claim]:
        return {claim.text: claim for claim in reversed(self.claims)}

    @cached_property
    def _chain_ends(self) -> dict[str, Step]:
        """For each premise, the last step of the chain that goes on from it."""
        ends: dict[str, Step] = {}
        for step in reversed(self.judgement.steps):
            if step.premises and step.rule != "all-claims":
                ends[step.premises[0]] = ends.get(f"step:{step.id}", step)
        return ends

    def run(self) -> None:
        for name, span in self.evidence.items():
            if not 0 <= span.start < span.end or span != Span.of(
                self.judgement.text, span.start, span.end
            ):
                raise Fault(f"{name} is not what the text says at its offsets")
        for step in self.judgement.steps:
            try:
                self._check(step)
            except Fault as fault:
                raise Fault(str(fault), step.id) from None
        self._check_verdict()

    def _check(self, step: Step) -> None:
        if f"step:{step.id}" in self.lines:
            raise Fault("its number is used twice")
        if not step.premises or not all(
            p in self.lines or p in self.evidence for p in step.premises
        ):
            raise Fault("it rests on something that is neither evidence nor an earlier step")
        if step.by == "model":
            line = self._judged(step)
        elif step.rule.startswith("veto:"):
            line = self._vetoed(step)
        else:
            special = {
                "assume": self._assumed,
                "all-claims": self._conjoined,
                "same-text": self._same,
            }
            line = special.get(step.rule, self._edited)(step)
        if line.relation is not step.join:
            raise Fault(f"the join is {line.relation.value}, not {step.join.value}")
        self.lines[f"step:{step.id}"] = line

    def _start(self, step: Step) -> _Line:
        """The line that a step goes on from, which must be its `before`."""
        line = self.lines.get(step.premises[0])
        if not line:
            span = self.evidence[step.premises[0]]
            sentences = self.text.sentences
            at = bisect_left(sentences, span.start, key=lambda each: each.start)
            origin = next((each for each in sentences[at : at + 1] if each.span == span), None)
            if not origin or not origin.root:
                raise Fault("its evidence is not one whole sentence of the text")
            line = _Line(span.quote, origin=origin, tree=MarkedTree(origin.root))
        if step.before != line.text:
            raise Fault("it does not start from its premise")
        return line

    def _edited(self, step: Step) -> _Line:
        line, claim = self._start(step), self._claim_of(step)
        if not (line.tree and line.origin and claim.root):
            raise Fault("there is no parse for a rule to work on")
        pair = AlignedPair(line.tree, MarkedTree(claim.root), line.origin)
        reason = f"the rule {step.rule} does not turn its `before` into its `after`"
        for edit in self.toolkit.edits(pair):
            if edit.rule != step.rule:
                continue
            move = apply(line.tree, edit)
            so_far = join(line.relation, move.relation)
            made = to_step(
                move, claim, id=step.id, premises=step.premises, before=line.text, join=so_far
            )
            if made.after != step.after:
                continue
            cited = [self.evidence.get(premise) for premise in step.premises[1:]]
            made = replace(made, note=step.note, join=step.join, bindings=dict(made.bindings))
            if made == step and cited == [other.span for other in edit.premises]:
                if not line.is_admitted and (needed := assumption(line.origin, claim, edit)):
                    raise Fault(f"it leaves out an assumption: {needed}")
                return _Line(made.after, so_far, line.origin, move.after, is_admitted=True)
            reason = _difference(made, step)
        raise Fault(reason)

    def _claim_of(self, step: Step) -> Claim:
        """The claim at which the chain through this step arrives."""
        claim = self._claims_by_text.get(self._chain_ends.get(f"step:{step.id}", step).after)
        if not claim:
            raise Fault("its chain does not arrive at the hypothesis")
        return claim

    def _assumed(self, step: Step) -> _Line:
        if step.licensed or step.after != step.before or step.relation is not Relation.EQUIVALENCE:
            raise Fault("an assumption is never licensed, and changes nothing")
        return replace(self._start(step), is_admitted=True)

    def _judged(self, step: Step) -> _Line:
        if step.licensed:
            raise Fault("a step by the model is never licensed")
        if step.premises[0] in self.lines:
            return _Line(step.after, join(self._start(step).relation, step.relation))
        quotes = (self.evidence[name].quote for name in step.premises if name in self.evidence)
        if step.before != " ".join(quotes):
            raise Fault("it does not start from its evidence")
        return _Line(step.after, step.relation)

    def _vetoed(self, step: Step) -> _Line:
        line = self.lines.get(step.premises[0])
        if (
            step.licensed
            or not line
            or line.text != step.after
            or Label.of(step.relation) != "unknown"
        ):
            raise Fault("a veto can only withhold the verdict of the step before it")
        return _Line(step.after, step.relation)

    def _conjoined(self, step: Step) -> _Line:
        lines = [self.lines.get(premise) for premise in step.premises]
        wanted = {claim.text for claim in self.claims}
        parts = {line.text: line.relation for line in lines if line and line.text in wanted}
        if step.after != self.judgement.hypothesis or not all(n and n.text in parts for n in lines):
            raise Fault("its premises are not claims of the hypothesis")
        relation = conjoin(list(parts.values()), complete=set(parts) == wanted)
        if step.relation is not relation:
            raise Fault(f"the claims give {relation.value}, not {step.relation.value}")
        return _Line(step.after, relation)

    def _same(self, step: Step) -> _Line:
        text, hypothesis = self.judgement.text, self.judgement.hypothesis
        is_same = is_same_text(text, hypothesis) and step.relation is Relation.EQUIVALENCE
        if not is_same or (step.before, step.after) != (text, hypothesis):
            raise Fault("the text and the hypothesis are not the same")
        return _Line(hypothesis)

    def _check_verdict(self) -> None:
        judgement, relation = self.judgement, Relation.INDEPENDENCE
        if judgement.steps:
            last = judgement.steps[-1]
            is_whole = last.after == judgement.hypothesis
            if not is_whole and [claim.text for claim in self.claims] != [last.after]:
                raise Fault("the chain does not arrive at the hypothesis", last.id)
            relation = last.join
        if judgement.relation is not relation or judgement.label is not Label.of(relation):
            raise Fault(
                f"the steps give {Label.of(relation).value} ({relation.value}), "
                f"not {judgement.label.value} ({judgement.relation.value})"
            )
        is_licensed = all(step.licensed for step in judgement.steps)
        if judgement.basis is Basis.PROOF and (judgement.label is Label.UNKNOWN or not is_licensed):
            raise Fault("the basis is proof, but the steps are not a licensed proof of a verdict")


def _difference(made: Step, saved: Step) -> str:
    ours, theirs = made.to_dict(), saved.to_dict()
    for field in ours:
        if ours[field] != theirs[field]:
            return f"in this context its `{field}` is {ours[field]}, not {theirs[field]}"
    return "it does not cite the evidence that it draws on"
