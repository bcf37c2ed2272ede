"""A move as two strings, and the test that these alone show the same move."""

from entails.analysis import english
from entails.analysis.claims import claims
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.analysis.polarity import MarkedTree
from entails.components import AlignedPair, Move, Toolkit
from entails.components.edit import apply
from entails.components.steps import assumption


def as_strings(origin: Sentence, move: Move) -> tuple[str, str]:
    """The text is the sentence that was edited, with any others that the edit draws on."""
    # Both sides are written from trees, so that they differ in nothing but the edit.
    own = english.sentence(move.before.root)
    sentences = sorted({origin, *move.edit.premises}, key=lambda sentence: sentence.index)
    text = " ".join(own if sentence is origin else sentence.text for sentence in sentences)
    return text, english.sentence(move.after.root)


def single_move(
    text: str, hypothesis: str, phenomenon: str, parser: Parser, toolkit: Toolkit
) -> Move | None:
    """The licensed move of this phenomenon that turns the one into the other, read afresh.

    A pair fails if a bad parse has garbled it, or if it leans on something that was left behind.
    """
    claim, *others = claims(Discourse(hypothesis, parser))
    if others or not claim.root:
        return None
    target = MarkedTree(claim.root)
    components = [each for each in toolkit.components if phenomenon in each.phenomena]
    for origin in reversed(Discourse(text, parser).sentences):
        if not origin.root:
            continue
        pair = AlignedPair(MarkedTree(origin.root), target, origin)
        for edit in (edit for component in components for edit in component.edits(pair)):
            move = apply(pair.source, edit)
            arrives = edit.phenomenon == phenomenon and move.after.root.forms == claim.root.forms
            if arrives and move.licensed and not assumption(origin, claim, edit):
                return move
    return None


def instantiation(move: Move) -> str:
    """The rule as it is used here: "the tiny canton ⊏ the canton"."""
    site = move.edit.site
    old, new = english.phrase(site), english.phrase(move.edit.result.in_place_of(site))
    return f" {move.edit.relation.symbol} ".join(changed_words(old, new))


def changed_words(before: str, after: str) -> tuple[str, str]:
    """What differs, with one unchanged word at each end, so that neither side is empty."""
    old, new = before.split(), after.split()
    while len(old) > 2 < len(new) and old[:2] == new[:2]:
        old, new = old[1:], new[1:]
    while len(old) > 2 < len(new) and old[-2:] == new[-2:]:
        old, new = old[:-1], new[:-1]
    return " ".join(old), " ".join(new)
