"""Write the decisions on the claims of a hypothesis out as one judgement."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from entails.analysis.alignment import open_words
from entails.analysis.discourse import WORD, stem
from entails.analysis.parsing.cleaning import cleaned
from entails.components.steps import to_step
from entails.engines.proof.case import Case
from entails.engines.proof.decision import Decision, proved
from entails.engines.proof.search import Derivation
from entails.engines.reading import RELATIONS, joined, top_label
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation, join
from entails.logic.relations import conjoin
from entails.neural import Scores
from entails.proof import Basis, Judgement, Label, Phenomenon, Span, Step


class Report:
    def __init__(self, text: str, hypothesis: str, signature: str) -> None:
        self.text, self.hypothesis, self.signature = text, hypothesis, signature
        self.evidence: dict[Span, int] = {}  # each with its number
        self.steps: list[Step] = []

    def of_same_text(self) -> Judgement:
        """Every text entails itself, whatever it says and however long it is."""
        whole = Span.of(self.text, 0, len(self.text))
        self._add(
            [self._cite(whole)],
            Phenomenon.IDENTITY,
            "same-text",
            (self.text, self.hypothesis),
            Relation.EQUIVALENCE,
            licensed=True,
        )
        return self._judgement(Basis.PROOF, proved(Label.ENTAILMENT), ())

    def of_claims(self, decided: Sequence[tuple[Case, Decision]]) -> Judgement:
        refuted = [each for each in decided if each[1].label is Label.CONTRADICTION]
        open_ = [each for each in decided if each[1].label is Label.UNKNOWN]
        if refuted:  # one false claim settles it
            shown = [
                max(refuted, key=lambda e: (e[1].basis is Basis.PROOF, e[1].scores.contradiction))
            ]
        else:
            shown = open_ or list(decided)
        ends = [end for case, decision in shown if (end := self._explain(case, decision))]
        if len(decided) > 1 and ends:
            relation = conjoin([end.join for end in ends], complete=len(ends) == len(decided))
            premises = [f"step:{end.id}" for end in ends]
            sentences = ends[0].after, self.hypothesis
            self._add(premises, Phenomenon.COORDINATION, "all-claims", sentences, relation, True)
        bases = {decision.basis for _, decision in shown}
        weakest = min((decision.scores for _, decision in shown), key=lambda each: each.entailment)
        unsupported = [span for case, _ in open_ if not refuted for span in self._unsupported(case)]
        return self._judgement(
            bases.pop() if len(bases) == 1 else Basis.ASSISTED, weakest, unsupported
        )

    def _judgement(self, basis: Basis, scores: Scores, unsupported: Sequence[Span]) -> Judgement:
        relation = self.steps[-1].join if self.steps else Relation.INDEPENDENCE
        return Judgement(
            text=self.text,
            hypothesis=self.hypothesis,
            label=Label.of(relation),
            relation=relation,
            basis=basis,
            probabilities=scores._asdict(),
            evidence=tuple(self.evidence),
            steps=tuple(self.steps),
            unsupported=tuple(unsupported),
            signature=self.signature,
        )

    def _explain(self, case: Case, decision: Decision) -> Step | None:
        """Write the steps for one claim, and return the last."""
        if decision.derivation:
            premise, before, so_far = self._derivation(case, decision.derivation)
            if not decision.derivation.is_complete:
                self._finish_locally(case, decision, premise, before, so_far)
        elif case.reading:
            premises = [self._cite(span) for span in case.reading.passage]
            sentences = joined(case.reading.passage), case.claim.text
            label = top_label(case.reading.scores) if decision.veto else decision.label
            note = None if label is top_label(case.reading.scores) else _CALIBRATED
            general = Phenomenon.GENERAL_INFERENCE
            self._add(
                premises, general, "model", sentences, RELATIONS[label], by="model", note=note
            )
            if veto := decision.veto:
                premises = [f"step:{len(self.steps)}"]
                unknown = Relation.INDEPENDENCE
                self._add(
                    premises,
                    general,
                    f"veto:{veto.rule}",
                    (sentences[1],) * 2,
                    unknown,
                    note=veto.note,
                )
        else:
            self._cite(case.evidence.best.span)
            return None
        return self.steps[-1]

    def _derivation(self, case: Case, derivation: Derivation) -> tuple[str, str, Relation]:
        premise, before = self._cite(derivation.origin.span), derivation.origin.text
        so_far = Relation.EQUIVALENCE
        if note := derivation.assumption:
            self._add(
                [premise], Phenomenon.STATEMENTS, "assume", (before, before), so_far, note=note
            )
            premise = f"step:{len(self.steps)}"
        for move in derivation.moves:
            so_far = join(so_far, move.relation)
            premises = (premise, *(self._cite(other.span) for other in move.edit.premises))
            number = len(self.steps) + 1
            step = to_step(
                move, case.claim, id=number, premises=premises, before=before, join=so_far
            )
            self.steps.append(step)
            premise, before = f"step:{number}", step.after
        return premise, before, so_far

    def _finish_locally(
        self, case: Case, decision: Decision, premise: str, before: str, so_far: Relation
    ) -> None:
        leftover, relation = case.leftover, RELATIONS[decision.label]
        assert leftover
        assert case.local_question
        old, new = (" ".join(node.word for node in run) for run in (leftover.old, leftover.new))
        is_opposite = relation.contradicts and len(leftover.old) == len(leftover.new) == 1
        is_opposite = is_opposite and leftover.old[0].pos in ("a", "v", "r")
        asked = "The context is downward, so the model was asked whether “{}” entails “{}”."
        self._add(
            [premise],
            Phenomenon.SEMANTIC_OPPOSITION if is_opposite else Phenomenon.GENERAL_INFERENCE,
            "model",
            (before, case.claim.text),
            relation,
            join=join(so_far, relation),
            by="model",
            polarity=leftover.polarity,
            bindings={"X": old, "Y": new},
            note=asked.format(*case.local_question) if leftover.is_reversed else None,
        )

    def _cite(self, span: Span) -> str:
        return f"evidence:{self.evidence.setdefault(span, len(self.evidence))}"

    def _add(
        self,
        premises: Sequence[str],
        phenomenon: Phenomenon,
        rule: str,
        sentences: tuple[str, str],
        relation: Relation,
        licensed: bool = False,
        **details: Any,
    ) -> None:
        fields: dict[str, Any] = {"by": "rule", "join": relation, **details}
        step = Step(
            id=len(self.steps) + 1,
            premises=tuple(premises),
            phenomenon=phenomenon.value,
            rule=rule,
            before=sentences[0],
            after=sentences[1],
            relation=relation,
            licensed=licensed,
            **fields,
        )
        self.steps.append(step)

    @cached_property
    def _stems_of_text(self) -> set[str]:
        return _stems(self.text)

    def _unsupported(self, case: Case) -> Iterator[Span]:
        """The words of a claim that the evidence has nothing like."""
        claim = case.claim
        known = _stems(joined(case.reading.passage)) if case.reading else self._stems_of_text
        explained: set[int] = set()
        if case.outcome:
            positions = cleaned(claim.text)[1]
            words = set(open_words(case.outcome.closest.target.root)) - set(
                case.outcome.closest.missing
            )
            explained = {positions[node.offset] for node in words if node.offset >= 0}
        for found in WORD.finditer(claim.text):
            word = found.group().lower()
            if not (word in WORDS["function"] or stem(word) in known or found.start() in explained):
                yield Span.of(
                    self.hypothesis, claim.start + found.start(), claim.start + found.end()
                )


def _stems(text: str) -> set[str]:
    return {stem(word[0].lower()) for word in WORD.finditer(text)}


_CALIBRATED = "The model's scores were weighed together with how the words of the two line up."
