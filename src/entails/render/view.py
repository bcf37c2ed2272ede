"""What a reader is shown of a judgement. The terminal and HTML only lay this out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from entails.logic import Relation
from entails.proof import Basis, Judgement, Label, Step
from entails.render.marking import Change, Piece, difference, marked, words_of
from entails.render.text import printable, shortened
from entails.render.workings import WorkingsTable, summary, tables

_VERDICTS = {
    Label.ENTAILMENT: "The text supports the hypothesis.",
    Label.CONTRADICTION: "The text contradicts the hypothesis.",
    Label.UNKNOWN: "The text does not settle the hypothesis.",
    Label.NON_ENTAILMENT: "The text does not support the hypothesis.",
}
_BASES = {
    Basis.PROOF: "Proved: a rule licenses every step, and no model was asked.",
    Basis.ASSISTED: "Assisted: rules did part of the work; the rest is a judgement.",
    Basis.MODEL: "Judged by the model: no rule helped.",
    Basis.NONE: "No proof was found, and no model was asked.",
}
_MEANINGS = {
    Relation.EQUIVALENCE: "says the same",
    Relation.FORWARD: "entails",
    Relation.REVERSE: "is entailed by",
    Relation.NEGATION: "negates",
    Relation.ALTERNATION: "excludes",
    Relation.COVER: "one or both hold",
    Relation.INDEPENDENCE: "nothing follows",
}
_SHOWN_TEXT = 1500  # characters
_POLARITIES = {"up": "↑ upward", "down": "↓ downward", "none": "= neither"}

Warrant = Literal["rule", "assumed", "veto", "model"]


@dataclass(frozen=True, slots=True)
class ErrorRow:
    """Stands in the place of a row that could not be used."""

    id: str | None
    error: str


@dataclass(frozen=True, slots=True, kw_only=True)
class StepView:
    number: int
    origin: str  # "from E2 and step 1"; empty when the step goes on from the line above
    before: str  # empty when it is already on show as the step's premise
    after: list[Piece]
    changes: list[Change]
    notes: list[str]
    category: str
    phenomenon: str
    rule: str
    warrant: Warrant
    polarity: str  # in words; empty where it has no part in the step
    relation: Relation
    join: Relation


@dataclass(frozen=True, slots=True, kw_only=True)
class JudgementView:
    id: str
    label: Label
    confidence: str
    verdict: str
    basis: Basis
    basis_in_words: str
    hypothesis: list[Piece]  # with the unsupported words marked
    text: list[Piece]  # with the evidence marked
    text_in_brief: str
    evidence: dict[str, str]  # quotations by their names: "E1", "E2", …
    steps: list[StepView]
    legend: dict[Relation, str]
    workings: list[WorkingsTable]

    @property
    def has_more_text(self) -> bool:
        """Whether the text says more than the evidence, and is short enough to show."""
        rest = "".join(piece.text for piece in self.text if not piece.marked).strip()
        return bool(self.evidence) and 0 < len(rest) <= _SHOWN_TEXT

    @property
    def has_unsupported_words(self) -> bool:
        return any(piece.marked for piece in self.hypothesis)


def view_of(judgement: Judgement) -> JudgementView:
    steps = _step_views(judgement)
    relations = {relation for step in steps for relation in (step.relation, step.join)}
    unsupported = judgement.unsupported if judgement.label is Label.UNKNOWN else ()
    workings = judgement.workings
    return JudgementView(
        id=printable(judgement.id or ""),
        label=judgement.label,
        confidence=confidence(judgement),
        verdict=_VERDICTS[judgement.label],
        basis=judgement.basis,
        basis_in_words=summary(workings) if workings else _BASES[judgement.basis],
        hypothesis=marked(judgement.hypothesis, ((span.start, span.end) for span in unsupported)),
        text=marked(judgement.text, ((span.start, span.end) for span in judgement.evidence)),
        text_in_brief=shortened(judgement.text, limit=120),
        evidence={
            f"E{number}": printable(span.quote)
            for number, span in enumerate(judgement.evidence, start=1)
        },
        steps=steps,
        legend={relation: _MEANINGS[relation] for relation in Relation if relation in relations},
        workings=tables(workings) if workings else [],
    )


def confidence(judgement: Judgement) -> str:
    probability = judgement.probabilities.get(judgement.label)
    if judgement.workings:
        probability = judgement.workings.confidence
    elif probability is None or judgement.basis is Basis.NONE:
        return ""
    # Rounding must not turn a judgement into a certainty.
    return ">99%" if 0.99 < probability < 1 else f"{probability:.0%}"


def _step_views(judgement: Judgement) -> list[StepView]:
    sentences = {f"evidence:{number}": span.quote for number, span in enumerate(judgement.evidence)}
    line_above = "evidence:0" if len(sentences) == 1 else None
    views = []
    for step in judgement.steps:
        views.append(_step_view(step, sentences, line_above))
        line_above = f"step:{step.id}"
        sentences[line_above] = step.after
    return views


def _step_view(step: Step, sentences: Mapping[str, str], line_above: str | None) -> StepView:
    premises = [sentences.get(premise, "") for premise in step.premises]
    on_show = words_of(step.before) in map(words_of, [*premises[:1], " ".join(premises)])
    after, changes = difference(step.before, step.after)
    starts_from_evidence = all(premise.startswith("evidence:") for premise in step.premises)
    # Where the model goes from the evidence to the claim at once, the changes explain nothing.
    is_leap = step.by == "model" and starts_from_evidence and not step.bindings
    category, _, phenomenon = printable(step.phenomenon).replace("_", " ").rpartition(":")
    return StepView(
        number=step.id,
        origin="" if step.premises in ((), (line_above,)) else _origin(step.premises),
        before="" if on_show else printable(step.before),
        after=after,
        changes=[] if is_leap else changes,
        notes=[printable(note) for note in (_projection_note(step), step.note) if note],
        category=category,
        phenomenon=phenomenon,
        rule=printable(step.rule),
        warrant=_warrant(step),
        polarity=_POLARITIES.get(step.polarity or "", ""),
        relation=step.relation,
        join=step.join,
    )


def _warrant(step: Step) -> Warrant:
    if step.by == "model":
        return "model"
    return "rule" if step.licensed else "veto" if step.rule.startswith("veto:") else "assumed"


def _origin(premises: tuple[str, ...]) -> str:
    *others, last = map(_premise_name, premises)
    return f"from {', '.join(others)} and {last}" if others else f"from {last}"


def _premise_name(premise: str) -> str:
    kind, _, number = premise.partition(":")
    if kind == "evidence" and number.isdecimal():
        return f"E{int(number) + 1}"
    return printable(f"{kind} {number}")


def _projection_note(step: Step) -> str | None:
    if step.lexical_relation is None or step.lexical_relation is step.relation:
        return None
    context = "a downward context" if step.polarity == "down" else "the context"
    return (
        f"The words alone give {step.lexical_relation.symbol}; "
        f"{context} turns that into {step.relation.symbol}."
    )
