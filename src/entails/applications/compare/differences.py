"""What one text says that another does not, as claims or as words, with offsets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from entails.analysis.discourse import WORD
from entails.applications.wording import Wording
from entails.documents.answers import Statement, split_answer
from entails.documents.checker import Checker
from entails.documents.terms import keys, terms
from entails.knowledge.wordlists import WORDS
from entails.proof import Judgement, Label

_TOKEN = re.compile(r"\w[\w\u0300-\u036f]*(?:[.,'’]\w+)*")


@dataclass(frozen=True)
class Difference:
    start: int
    end: int
    quote: str
    kind: Literal["claim", "words"]
    contradicted: bool  # the other text says otherwise, and is not just silent


def differences(
    checker: Checker, whole: Judgement, other: Wording
) -> tuple[list[Difference], list[Judgement]]:
    """The parts of a hypothesis that its text does not entail, and any further judgements."""
    if whole.label is Label.ENTAILMENT:
        return [], []
    own = whole.hypothesis
    claims = [
        each for each in split_answer(own, None, checker.parser) if isinstance(each, Statement)
    ]
    judged: list[Judgement] = []
    if len(claims) > 1:
        judged = list(checker.engine.judge_all((whole.text, each.text) for each in claims))
    failed = [
        (claim.start, claim.end, judgement)
        for claim, judgement in zip(claims, judged, strict=False)
        if judgement.label is not Label.ENTAILMENT
    ]
    known = _known(other)
    parts = failed or [(len(own) - len(own.lstrip()), len(own.rstrip()), whole)]
    return [each for part in parts for each in _narrowed(own, *part, known)], judged


def _narrowed(
    text: str, start: int, end: int, judgement: Judgement, known: set[str]
) -> Iterator[Difference]:
    """The words that the other text lacks; the whole claim if those are none of it, or most."""
    tokens = [
        (each, found) for each in _TOKEN.finditer(text, start, end) if (found := _keys(each[0]))
    ]
    is_new = [not known.issuperset(found) for _, found in tokens]
    contradicted = judgement.label is Label.CONTRADICTION
    if not 0 < 3 * sum(is_new) <= 2 * len(tokens):
        yield Difference(start, end, text[start:end], "claim", contradicted)
        return
    for first, last in _runs([token for token, _ in tokens], is_new):
        yield Difference(first, last, text[first:last], "words", contradicted)


def _runs(tokens: Sequence[re.Match[str]], is_new: Sequence[bool]) -> Iterator[tuple[int, int]]:
    for new, run in groupby(zip(tokens, is_new, strict=True), key=lambda each: each[1]):
        if new:
            found = [token for token, _ in run]
            yield found[0].start(), found[-1].end()


def _known(other: Wording) -> set[str]:
    """The keys of a text's words, of their synonyms and of their other forms."""
    known = set(_keys(other.passage.text))
    for sentence in other.passage.sentences:
        for term in terms(sentence.span.quote, sentence.tree.root if sentence.tree else None):
            known |= term.relatives
    return known


def _keys(text: str) -> list[str]:
    is_negative = not WORDS["negatives"].isdisjoint(WORD.findall(text.lower()))
    return keys(text) + ["not"] * is_negative
