"""A question and its short answer, as the proposition that they assert together."""

import re

from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.gaps import WH, filled_in
from entails.analysis.questions.inversion import AUXILIARIES, tagged
from entails.analysis.questions.replies import (
    ANY_AUXILIARY,
    ECHO,
    LINKED,
    POLAR,
    expanded,
    focus_of,
    is_short_answer,
    lowered,
    plain,
)
from entails.analysis.questions.yes_or_no import yes_or_no
from entails.analysis.sentences import sentence_spans
from entails.analysis.verbs import is_plural

_REQUEST = re.compile(
    r"(?:please )?(?:name|list|give(?: me)?|identify|state|tell me) (?=the )", re.I
)
_OPENING = re.compile(rf"(.+?, )(?=(?:\w+ )?(?:{'|'.join(WH)})\b|(?:{ANY_AUXILIARY}) )", re.I)
_EVASIVE = re.compile(r"(?:unknown|unclear|maybe|perhaps|probably|possibly|n/a|not|i)\b", re.I)


def statement(question: str, answer: str, parser: Parser) -> str:
    """The proposition that a short answer asserts. Context before the question is kept."""
    question, answer = " ".join(cleaned(question)[0].split()), plain(answer)
    spans = list(sentence_spans(question, 0, len(question)))
    start = spans[-1][0] if spans else 0
    context, asked = question[:start], question[start:].rstrip("?!. ")
    text = _converted(asked, answer, parser) if answer and "?" not in context else None
    if not text:
        return f"The answer to the question “{question}” is {answer.removesuffix('.')}."
    text = re.sub(r"\bcan not\b", "cannot", text).rstrip(",").removesuffix(".")
    first = text[0].upper() if text.split()[0].islower() else text[0]  # "iPhones" stays
    return f"{context}{first}{text[1:]}."


def _converted(question: str, answer: str, parser: Parser) -> str | None:
    question = expanded(question)
    if request := _REQUEST.match(question):
        wanted = parser.parse(question[request.end() :])
        be = "are" if wanted and is_plural(wanted) else "is"
        question = f"What {be} {question[request.end() :]}"
    opening = _OPENING.match(question)
    is_preface = opening and question.split()[0].lower() not in (*WH[:5], *AUXILIARIES)
    preface = opening[1] if opening and is_preface else ""
    words = tagged(question[len(preface) :], parser)
    if len(words) < 2:
        return None
    if words[0].form in AUXILIARIES:
        text = yes_or_no(words, answer, parser)
    else:
        is_reason = words[0].form == "why"  # a reason may be a whole clause
        focus = answer if is_reason else focus_of(answer, parser)
        if POLAR.fullmatch(focus) or _EVASIVE.match(focus) or ECHO.fullmatch(expanded(focus)):
            return None
        is_short = is_short_answer(answer, parser)
        if is_reason and not LINKED.match(focus):
            focus = f"because {'of ' * is_short}{lowered(focus, parser)}"
        text = filled_in(words, lowered(focus, parser), parser) if is_short or is_reason else None
    return text and preface + text
