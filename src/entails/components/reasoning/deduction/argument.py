"""From the sentences of a text and a claim to a proof or a refutation."""

from dataclasses import dataclass

from entails.analysis.assertion import is_question, is_well_formed
from entails.analysis.discourse import Sentence
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import form_of, rebuild
from entails.components.discourse.verb_ellipsis import completions
from entails.components.reasoning.deduction.axioms import axioms
from entails.components.reasoning.deduction.clauses import Translation
from entails.components.reasoning.deduction.formulas import (
    Atom,
    Exceeds,
    Fact,
    Formula,
    Untranslatable,
    all_of,
    literals,
    negated,
)
from entails.components.reasoning.deduction.prover import Prover
from entails.components.reasoning.deduction.reading import Place, Reading


@dataclass(frozen=True)
class Argument:
    refutes: bool
    sentences: tuple[Sentence, ...]
    axioms: tuple[str, ...]
    doubts: tuple[str, ...]
    compares: bool


def argue(sentences: list[Sentence], claim: Node) -> Argument | None:
    """None where nothing follows, where the premises conflict, and where the prover gives up."""
    translated = translate(claim)
    if not translated:
        return None
    goal, reading = translated
    sources: dict[Fact, tuple[Sentence, ...]] = {}
    amounts, imports = list(reading.amounts), []
    for sentence in sentences:
        if found := _premise(sentence):
            fact, premise, cited = found
            sources[fact] = cited
            amounts += premise.amounts
            if premise.givens and not premise.is_conditional:
                text = "what a sentence speaks of exists"
                imports.append(Fact(all_of(*premise.givens), text, text))
                sources[imports[-1]] = (sentence,)
    stated = [fact for fact in sources if fact not in imports]
    formulas = [goal, *(fact.formula for fact in stated)]
    formulas += [all_of(each.restrictor, each.body) for each in amounts]
    compares = any(isinstance(each, Exceeds) for each in literals(all_of(*formulas)))
    if len(stated) < (1 if compares else 2):
        return None
    # Without what the claim takes for granted, it could be true for want of any instance.
    background = [Fact(all_of(*reading.givens), "")]
    background += axioms(formulas, amounts, is_past=form_of(claim).tense == "past")
    if not _bears_on(goal, [*stated, *background[1:]]):
        return None
    goals = {False: Fact(negated(goal), "")}
    if not reading.is_conditional:  # an "if" is not refuted by what happens to be so
        goals[True] = Fact(goal, "")
    outcome = _decide(stated, [*background, *imports], goals)
    if not outcome:
        return None
    refutes, core = outcome
    used = {sentence for fact in core for sentence in sources.get(fact, ())}
    return Argument(
        refutes,
        tuple(sorted(used, key=lambda each: each.index)),
        tuple(fact.text for fact in core if fact.text and fact not in stated),
        tuple(dict.fromkeys((*reading.doubts, *(fact.doubt for fact in core if fact.doubt)))),
        any(isinstance(each, Exceeds) for fact in core for each in literals(fact.formula)),
    )


def _bears_on(goal: Formula, facts: list[Fact]) -> bool:
    """Whether any fact speaks of what the goal does. If none does, z3 need not be loaded."""

    def symbols(formula: Formula) -> set[object]:
        return {
            each.predicate if isinstance(each, Atom) else type(each) for each in literals(formula)
        }

    return any(symbols(goal) & symbols(fact.formula) for fact in facts)


def _decide(
    stated: list[Fact], background: list[Fact], goals: dict[bool, Fact]
) -> tuple[bool, list[Fact]] | None:
    """Whether the claim is refuted, and by which facts. Sure facts are preferred."""
    prover = Prover()
    everything = [*stated, *background]
    for refutes, goal in goals.items():
        core = prover.conflict([goal, *everything])
        if core is None:
            continue
        if any(fact.doubt for fact in core):
            core = prover.conflict([goal, *(each for each in everything if not each.doubt)]) or core
        # Sentences outside the core count too: a text that conflicts with itself proves nothing.
        trusted = [fact for fact in background if not fact.doubt or fact in core]
        if goal in core and prover.is_consistent([*stated, *trusted]):
            return refutes, core
    return None


def translate(root: Node) -> tuple[Formula, Reading] | None:
    if not is_well_formed(root if root.is_verb else root.but(tag="VBN")):
        return None
    reading = Reading(Tree(root))
    if any(node.quoted for node in root.nodes):
        reading.doubts.append("words in quotation marks are taken at face value")
    try:
        return Translation(reading).clause(root, Place()), reading
    except Untranslatable:
        return None


def _premise(sentence: Sentence) -> tuple[Fact, Reading, tuple[Sentence, ...]] | None:
    root = sentence.root
    if not root or is_question(sentence):
        return None
    filled = next(completions(Tree(root), sentence), None)
    translated = translate(rebuild(Tree(root), filled.site, filled.in_place) if filled else root)
    if not translated:
        return None
    formula, reading = translated
    if filled and not filled.sure:
        reading.doubts.append("the words left out are taken to be those of the clause before")
    doubts = "; ".join(dict.fromkeys(reading.doubts)) or None
    fact = Fact(all_of(formula, *reading.descriptions), sentence.text, doubts)
    return fact, reading, (sentence, *(filled.premises if filled else ()))
