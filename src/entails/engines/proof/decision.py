"""From what is known about a claim to its verdict, and to the reasoning that decided it."""

from dataclasses import dataclass, replace

from entails.analysis.assertion import disowner
from entails.components.edit import apply
from entails.components.lexical_syntactic.paraphrase import Suggestion
from entails.engines.proof.arbiter import is_opinion_only, load_arbiter
from entails.engines.proof.case import Case
from entails.engines.proof.same_event import different_events
from entails.engines.proof.search import Derivation
from entails.engines.proof.signals import ARITHMETIC, signals
from entails.engines.reading import Reading, joined, top_label
from entails.logic import Relation
from entails.neural import Scores
from entails.proof import Basis, Label, Phenomenon

_VETO_PRECISION = 0.9
_LEAST_SUGGESTED = 0.51  # a verdict is always the likeliest label


@dataclass(frozen=True)
class Veto:
    """A reason to withhold the model's verdict."""

    rule: str
    note: str


@dataclass(frozen=True)
class Decision:
    """A derivation, which the model finishes if it is not complete; or else the model's reading."""

    label: Label
    basis: Basis
    scores: Scores
    derivation: Derivation | None = None
    veto: Veto | None = None


def decide(case: Case) -> Decision:
    if case.proof:
        label = Label.of(case.proof.relation)
        return Decision(label, Basis.PROOF, proved(label), case.proof)
    if not case.reading:
        if case.complete and (suggested := _suggested(case.complete)):
            return suggested
        shown = case.complete if case.complete and not case.complete.is_decisive else None
        return Decision(Label.UNKNOWN, Basis.NONE, Scores(0.0, 0.0, 1.0), shown)
    found = signals(case)
    scores = load_arbiter().weigh(found)
    veto = veto_against(case, case.reading, top_label(scores))
    if veto:
        scores = _withheld(scores)
    label = top_label(scores)
    complete = case.complete
    took_part = complete and (complete.is_decisive or veto or not is_opinion_only(found))
    if complete and took_part and Label.of(complete.relation) is label:
        return Decision(label, Basis.ASSISTED, scores, complete)
    if not veto and case.leftover and _settled_locally(case, label):
        return Decision(label, Basis.ASSISTED, scores, case.leftover.derivation)
    if label is Label.UNKNOWN and top_label(case.reading.scores) is not label:
        veto = veto or _explain_doubt(found, top_label(case.reading.scores))
    else:
        veto = None
    return Decision(label, Basis.ASSISTED if veto else Basis.MODEL, scores, veto=veto)


def proved(label: Label) -> Scores:
    """A proof trusts the parser and the lexicon, so it is as likely as proofs have been right."""
    precision = load_arbiter().proof_precision
    return Scores(0.0, 0.0, 1 - precision)._replace(**{label.value: precision})


def _suggested(derivation: Derivation) -> Decision | None:
    """The verdict of a chain that would be a proof if the user accepted the rules they gave."""
    if not derivation.is_decisive or derivation.assumption:
        return None
    probability = load_arbiter().proof_precision
    for move in derivation.moves:
        if move.licensed:
            continue
        edit = move.edit
        if not (
            isinstance(edit, Suggestion) and apply(move.before, replace(edit, sure=True)).licensed
        ):
            return None
        probability *= edit.probability
    label, probability = Label.of(derivation.relation), max(probability, _LEAST_SUGGESTED)
    scores = Scores(0.0, 0.0, 1 - probability)._replace(**{label.value: probability})
    return Decision(label, Basis.ASSISTED, scores, derivation)


def veto_against(case: Case, reading: Reading, label: Label) -> Veto | None:
    start = case.outcome.start if case.outcome else None
    if label is not Label.UNKNOWN and case.has_countermodel:
        return Veto("countermodel", "The text can be true with the hypothesis or without it.")
    if label is Label.CONTRADICTION:
        reason = different_events(case.claim, joined(reading.passage), start)
        return Veto("same-event", reason) if reason else None
    source = case.complete.origin if case.complete and case.complete.relation.entails else None
    if label is Label.ENTAILMENT and source and (other := disowner(source)):
        return Veto("not-asserted", f"The text does not stand behind the sentence: “{other.text}”")
    if label is Label.ENTAILMENT and case.complete and _is_lost_by_logic(case.complete):
        return Veto("does-not-project", "The two differ only by an edit that does not entail here.")
    return None


def _is_lost_by_logic(derivation: Derivation) -> bool:
    """Whether scope or embedding alone stands between the sentences: the model knows neither."""
    return not derivation.is_decisive and all(
        move.edit.sense is None
        and not move.relation.entails
        and (move.edit.relation is not Relation.REVERSE or move.edit.phenomenon in ARITHMETIC)
        and (move.edit.phenomenon is not Phenomenon.QUANTIFIER or move.polarity != "up")
        for move in derivation.moves
        if move.relation is not Relation.EQUIVALENCE
    )


def _withheld(scores: Scores) -> Scores:
    """Unknown gets the probability that a veto is right, out of that of the vetoed verdict."""
    label, moved = top_label(scores), _VETO_PRECISION * max(scores)
    return scores._replace(**{label.value: max(scores) - moved, "unknown": scores.unknown + moved})


def _settled_locally(case: Case, label: Label) -> bool:
    if not case.local or not case.leftover:
        return False
    answer = top_label(case.local)
    if case.leftover.is_reversed and answer is Label.CONTRADICTION:
        answer = Label.UNKNOWN  # a model's contradiction is never projected
    return answer is label


def _explain_doubt(found: dict[str, float], overruled: Label) -> Veto | None:
    """Name the signal that stands against the model's verdict, where there is a plain one."""
    if overruled is Label.CONTRADICTION:
        return Veto("same-event", "Nothing shows that the two statements are about the same event.")
    if "roles_differ" in found:
        return Veto("role-mismatch", "The words are the same, but they do not have the same roles.")
    if "nothing_missing" not in found:
        return Veto(
            "unsupported-words", "Some words of the hypothesis have no support in the text."
        )
    return None
