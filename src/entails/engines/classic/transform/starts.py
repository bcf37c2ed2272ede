"""Where a script can start: the likeliest sentences, and what the rules make of them."""

from collections.abc import Iterator, Sequence, Set

from entails.analysis import english
from entails.analysis.claims import Claim
from entails.analysis.discourse import Sentence, stem
from entails.analysis.polarity import MarkedTree
from entails.components import Move
from entails.engines.classic.base import Setup
from entails.engines.classic.questions import Question, find_questions
from entails.engines.classic.transform.ad_hoc import AdHocEdits
from entails.engines.classic.transform.scripts import Change, Draft
from entails.engines.proof.case import Case
from entails.engines.proof.search import Derivation, derive
from entails.knowledge.wordlists import WORDS
from entails.proof import Span


def find_drafts(
    setup: Setup, pairs: Sequence[Sequence[str]], sentences: int
) -> Iterator[list[list[Draft]]]:
    """For each pair, for each sentence of its hypothesis, at least one draft."""
    for questions in find_questions(setup.analyser.parser, pairs, sentences):
        text = questions[0].evidence.text
        in_text = {each for sentence in text.sentences for each in sentence.stems}
        yield [_drafts(setup, question, in_text) for question in questions]


def _drafts(setup: Setup, question: Question, in_text: Set[str]) -> list[Draft]:
    goal, evidence, starts = question
    if not goal.root or not any(start.root for start in starts):
        return [_word_by_word(start, goal, in_text) for start in starts]
    case = Case(Claim((goal,)), evidence)
    outcome = derive(case.origins, case.claim, setup.toolkit())
    complete = outcome and outcome.complete
    if complete and complete.is_decisive:  # no guess is to undercut what the rules know
        return [Draft(_evidence(complete), _made(complete))]
    target = MarkedTree(goal.root)
    drafts = [
        AdHocEdits(MarkedTree(start.root), target, in_text).draft((start.span,), ())
        for start in starts
        if start.root
    ]
    for each in dict.fromkeys((outcome.closest, outcome.furthest) if outcome else ()):
        if each.moves:
            drafts.append(
                AdHocEdits(each.tree, target, in_text).draft(_evidence(each), _made(each))
            )
    return drafts


def _evidence(derivation: Derivation) -> tuple[Span, ...]:
    others = (sentence for move in derivation.moves for sentence in move.edit.premises)
    return tuple(sentence.span for sentence in (derivation.origin, *others))


def _made(derivation: Derivation) -> tuple[Change, ...]:
    changes = [
        Change(_kind(move, derivation), *_changed_words(move), rule=move.edit.rule)
        for move in derivation.moves
    ]
    if derivation.assumption:
        changes.insert(0, Change("assume: sentence", derivation.origin.text, ""))
    return tuple(changes)


def _kind(move: Move, derivation: Derivation) -> str:
    """A step that loses the entailment is priced by what the whole chain then shows."""
    if move.relation.entails or derivation.relation.entails:
        return f"rule: {move.edit.phenomenon.value if move.licensed else 'unlicensed'}"
    if derivation.relation.contradicts:
        return "rule: contradicting"
    return f"rule, not entailing: {move.edit.phenomenon.category}"


def _changed_words(move: Move) -> tuple[str, str]:
    return english.phrase(move.edit.site), english.phrase(move.edit.result)


def _word_by_word(start: Sentence, goal: Sentence, in_text: Set[str]) -> Draft:
    """For a sentence that is too long to parse. It knows nothing of order."""
    given, wanted = set(start.words), set(goal.words)
    changes = [
        Change(f"insert: noun{' from the text' * (stem(word) in in_text)}", "", word)
        for word in dict.fromkeys(goal.words)
        if word not in given and word not in WORDS["function"]
    ]
    old, new = (" ".join(sorted(side & WORDS["negatives"])) for side in (given, wanted))
    if bool(old) != bool(new):
        changes.append(Change("negate: sentence", old, new))
    return Draft((start.span,), tuple(changes))
