"""Each sentence of a hypothesis, with the few sentences of the text that bear on it most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from entails.analysis.claims import Claim, claims
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.engines.proof.evidence import Evidence

_BATCH = 128  # pairs whose sentences are parsed together


class Question(NamedTuple):
    sentence: Sentence
    evidence: Evidence
    relevant: list[Sentence]  # the best first; never empty


def find_questions(
    parser: Parser, pairs: Sequence[Sequence[str]], most: int
) -> Iterator[list[Question]]:
    """Those of each pair, with their sentences parsed."""
    for start in range(0, len(pairs), _BATCH):
        batch = [
            list(_questions(Discourse(pair[0], parser), Discourse(pair[1], parser), most))
            for pair in pairs[start : start + _BATCH]
        ]
        asked = (question for questions in batch for question in questions)
        parser.parse_all(s.text for each in asked for s in (each.sentence, *each.relevant))
        yield from batch


def _questions(text: Discourse, hypothesis: Discourse, most: int) -> Iterator[Question]:
    for sentence in (each for claim in claims(hypothesis) for each in claim.sentences):
        evidence = Evidence(text, Claim((sentence,)))
        yield Question(sentence, evidence, evidence.covering(most, shared=1) or [evidence.best])
