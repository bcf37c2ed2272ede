"""The facets of a reference answer, and what a student's answer does with each (Nielsen 2009)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from entails.analysis.discourse import Discourse
from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.inversion import AUXILIARIES
from entails.documents.answers import Statement, split_answer
from entails.documents.terms import keys, terms
from entails.proof import Judgement, Label

# "Is it a metal?" and "Say whether it is a metal" give nothing away.
_OPEN = re.compile(rf"^(?:{'|'.join(AUXILIARIES)})\b|\bwhether\b|\bor\b.*\?", re.I | re.S)


class Status(StrEnum):
    COVERED = "covered"
    MISSING = "missing"
    CONTRADICTED = "contradicted"
    REPEATED = "repeated"  # the answer says it, but so does the question


@dataclass(frozen=True)
class Facet:
    start: int  # in the reference
    end: int
    text: str  # reworded to stand alone
    status: Status
    judgement: Judgement | None  # of the answer against the facet; None if it claims nothing
    given: Judgement | None = None  # of the question against the facet, if that entails it


def facet(statement: Statement, judgement: Judgement | None, given: Judgement | None) -> Facet:
    status = Status.MISSING
    if judgement and judgement.label is Label.ENTAILMENT:
        status = Status.REPEATED if given else Status.COVERED
    elif judgement and judgement.label is Label.CONTRADICTION:
        status = Status.CONTRADICTED
    return Facet(statement.start, statement.end, statement.text, status, judgement, given)


def statements(text: str, question: str, parser: Parser) -> list[Statement]:
    return [each for each in split_answer(text, question, parser) if isinstance(each, Statement)]


def granted(question: str, claim: str, parser: Parser) -> str:
    """The sentences of a question that may give a claim away, or "".

    They must have all its words between them: a model may know the answer for itself.
    """
    wanted = [{term.key, *term.relatives} for term in terms(claim, parser.parse(claim))]
    sentences = (each.text for each in Discourse(question, parser).sentences)
    words = set[str]().union(*wanted)
    text = " ".join(s for s in sentences if words & set(keys(s)) and not _OPEN.search(s))
    known = set(keys(text))
    return text if all(forms & known for forms in wanted) else ""


def asked_for(facets: Sequence[Facet]) -> Sequence[Facet]:
    """Those that the question does not give away."""
    return [each for each in facets if not each.given]
