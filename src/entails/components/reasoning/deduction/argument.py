"""From the sentences of a text and a claim to a proof or a refutation."""

from dataclasses import dataclass

from entails.analysis.assertion import is_question
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.soundness import is_well_formed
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
from entails.components.reasoning.deduction.premises import premises
from entails.components.reasoning.deduction.prover import Prover
from entails.components.reasoning.deduction.reading import Place, Reading
from entails.knowledge.wordlists import WORDS


@dataclass(frozen=True)
class Argument:
    refutes: bool
    sentences: tuple[Sentence, ...]
    axioms: tuple[str, ...]
    doubts: tuple[str, ...]
    compares: bool


@dataclass(frozen=True)
class _Problem:
    goal: Formula
    reading: Reading  # of the claim
    stated: list[Fact]
    background: list[Fact]
    sources: dict[Fact, tuple[Sentence, ...]]


def argue(sentences: list[Sentence], claim: Node) -> Argument | None:
    """None where nothing follows, where the premises conflict, and where the prover gives up."""
    problem = _pose(sentences, claim)
    if not problem:
        return None
    goals = {False: Fact(negated(problem.goal), "")}
    if not problem.reading.is_conditional:  # an "if" is not refuted by what happens to be so
        goals[True] = Fact(problem.goal, "")
    outcome = settle(problem.stated, problem.background, goals)
    if not outcome:
        return None
    refutes, core = outcome
    used = {sentence for fact in core for sentence in problem.sources.get(fact, ())}
    doubts = (*problem.reading.doubts, *(fact.doubt for fact in core if fact.doubt))
    return Argument(
        refutes,
        tuple(sorted(used, key=lambda each: each.index)),
        tuple(fact.text for fact in core if fact.text and fact not in problem.stated),
        tuple(dict.fromkeys(doubts)),
        any(isinstance(each, Exceeds) for fact in core for each in literals(fact.formula)),
    )


def leaves_open(text: Discourse, claim: Node) -> bool:
    """Whether z3 finds one world where the text and the claim hold, and one where the claim fails.

    That says something only if logic is all that is at stake: every sentence was translated, and
    the claim uses no word or name that they do not.
    """
    sentences = premises(text, claim)
    problem = _pose(sentences, claim) if len(sentences) == len(text.sentences) > 1 else None
    if not problem or len(problem.stated) < len(sentences):
        return False
    if any(word in WORDS["anaphors"] for sentence in sentences for word in sentence.words):
        return False
    facts = [*problem.stated, *problem.background]
    given = all_of(*(fact.formula for fact in problem.stated))
    # The formulas do no arithmetic, and "everyone that John did" leaves its verb unresolved.
    counts = any(node.tag == "CD" and node.dep == "nummod" for node in claim.nodes)
    is_elliptic = any(each.words[-1] in ("do", "does", "did") for each in sentences)
    if counts or is_elliptic or not _vocabulary(problem.goal) <= _vocabulary(given):
        return False
    prover = Prover()
    sides = problem.goal, negated(problem.goal)
    return all(prover.is_consistent([*facts, Fact(side, "")]) for side in sides)


def _vocabulary(formula: Formula) -> set[object]:
    found: set[object] = set()
    for literal in literals(formula):
        if isinstance(literal, Atom):
            if literal.predicate.pos != "q":
                found.add(literal.predicate)
            found.update(term for term in literal.terms if not term.is_variable)
        elif isinstance(literal, Exceeds):
            found.add(literal.scale)
    return found


def _pose(sentences: list[Sentence], claim: Node) -> _Problem | None:
    translated = translate(claim)
    if not translated:
        return None
    goal, reading = translated
    sources: dict[Fact, tuple[Sentence, ...]] = {}
    amounts, imports = list(reading.amounts), []
    for sentence in sentences:
        if found := as_premise(sentence):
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
    if not bears_on(goal, [*stated, *background[1:]]):
        return None
    return _Problem(goal, reading, stated, [*background, *imports], sources)


def bears_on(goal: Formula, facts: list[Fact]) -> bool:
    """Whether any fact speaks of what the goal does. If none does, z3 need not be loaded."""

    def symbols(formula: Formula) -> set[object]:
        return {
            each.predicate if isinstance(each, Atom) else type(each) for each in literals(formula)
        }

    return any(symbols(goal) & symbols(fact.formula) for fact in facts)


def settle(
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


def as_premise(sentence: Sentence) -> tuple[Fact, Reading, tuple[Sentence, ...]] | None:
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
