"""Ask the prover whether a text, with background from WordNet, entails or refutes a claim."""

from dataclasses import dataclass
from enum import StrEnum

from entails.analysis.assertion import doubt
from entails.analysis.claims import Claim
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of
from entails.components.reasoning.deduction.argument import as_premise, bears_on, settle, translate
from entails.components.reasoning.deduction.axioms import axioms
from entails.components.reasoning.deduction.formulas import Fact, all_of, negated
from entails.components.reasoning.deduction.premises import MAX_PREMISES, premises
from entails.proof import Label


class Result(StrEnum):
    """In the order in which one sentence of a hypothesis settles the whole."""

    INCONSISTENT = "inconsistent"
    INCONSISTENT_IF = "inconsistent, on an assumption"
    UNTRANSLATED = "not translated"
    OPEN = "undecided"
    ENTAILED_IF = "entailed, on an assumption"
    ENTAILED = "entailed"

    @property
    def label(self) -> Label:
        if self in (Result.ENTAILED, Result.ENTAILED_IF):
            return Label.ENTAILMENT
        is_refuted = self in (Result.INCONSISTENT, Result.INCONSISTENT_IF)
        return Label.CONTRADICTION if is_refuted else Label.UNKNOWN


@dataclass(frozen=True)
class Attempt:
    result: Result
    used: tuple[Sentence, ...] = ()
    background: tuple[str, ...] = ()  # the axioms and the assumptions that were needed


def attempt(text: Discourse, relevant: list[Sentence], claim: Claim) -> Attempt:
    root = claim.root
    translated = translate(root) if root and not claim.is_question else None
    if not root or not translated:
        return Attempt(Result.UNTRANSLATED)
    goal, reading = translated
    read = [found for each in _sentences(text, relevant, root) if (found := as_premise(each))]
    if not read:
        return Attempt(Result.UNTRANSLATED)
    cited = {fact: sentences for fact, _, sentences in read}
    amounts = [*reading.amounts, *(amount for _, each, _ in read for amount in each.amounts)]
    formulas = [goal, *(fact.formula for fact in cited)]
    formulas += [all_of(each.restrictor, each.body) for each in amounts]
    knowledge = axioms(formulas, amounts, is_past=form_of(root).tense == "past")
    if not bears_on(goal, [*cited, *knowledge]):
        return Attempt(Result.OPEN)
    goals = {False: Fact(negated(goal), "")}
    if not reading.is_conditional:
        goals[True] = Fact(goal, "")
    outcome = settle(list(cited), [Fact(all_of(*reading.givens), ""), *knowledge], goals)
    if not outcome:
        return Attempt(Result.OPEN)
    refutes, core = outcome
    used = tuple(dict.fromkeys(sentence for fact in core for sentence in cited.get(fact, ())))
    if not used or any(doubt(sentence, used) for sentence in used):
        return Attempt(Result.OPEN)  # the text does not stand behind what the argument rests on
    doubts = dict.fromkeys((*reading.doubts, *(fact.doubt for fact in core if fact.doubt)))
    if refutes:
        result = Result.INCONSISTENT_IF if doubts else Result.INCONSISTENT
    else:
        result = Result.ENTAILED_IF if doubts else Result.ENTAILED
    needed = (f"axiom: {fact.text}" for fact in core if fact in knowledge and fact.text)
    return Attempt(result, used, (*needed, *(f"assumed: {each}" for each in doubts)))


def _sentences(text: Discourse, relevant: list[Sentence], claim: Node) -> list[Sentence]:
    """A premise may share no word with the claim, and be linked to it through another."""
    return list(dict.fromkeys((*premises(text, claim), *relevant)))[:MAX_PREMISES]
