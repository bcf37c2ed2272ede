"""Validate given candidates: answers to a question, or values for a slot."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from entails.analysis.questions.answers import statement
from entails.applications.validate.answer_types import Expected, expected_by
from entails.applications.validate.passages import rank_passages
from entails.applications.validate.results import Answer, Validation
from entails.applications.validate.slots import filled, read_slot
from entails.applications.validate.spacing import untokenized
from entails.documents.answers import Statement
from entails.documents.checker import Checker
from entails.documents.findings import conclude
from entails.documents.library import Library
from entails.documents.sources import Source
from entails.engines import Engine
from entails.errors import InputError
from entails.proof import Label

Candidates = str | Iterable[str]


def validate(
    engine: Engine,
    source: Source | Library,
    question: str,
    candidates: Candidates | None = None,
    threshold: float | None = None,
) -> Validation:
    """Rank the candidates against the source; or without any, the source's passages."""
    checker, question = Checker(engine, threshold), untokenized(_words("question", question))
    expected = expected_by(question, checker.parser)
    if candidates is None:
        return rank_passages(checker, source, question, expected)
    state = partial(statement, question, parser=checker.parser)
    return _ranked(checker, source, question, expected, _several("candidate", candidates), state)


def validate_fill(
    engine: Engine,
    source: Source | Library,
    entity: str,
    slot: str,
    values: Candidates,
    threshold: float | None = None,
) -> Validation:
    """Rank values for a slot: a name such as "date_of_birth", or a template of X and Y."""
    entity = untokenized(_words("entity", entity))
    template, expected = read_slot(_words("slot", slot))
    question, state = template.statement(entity, "…")[:-1], partial(filled, template, entity)
    checker = Checker(engine, threshold)
    return _ranked(checker, source, question, expected, _several("value", values), state)


def _ranked(
    checker: Checker,
    source: Source | Library,
    question: str,
    expected: Expected,
    candidates: Sequence[str],
    state: Callable[[str], str],
) -> Validation:
    library, plain = checker.analyse(source), list(map(untokenized, candidates))
    clashes = [expected.clash(each, checker.parser) for each in plain]
    statements = [
        Statement(0, len(given), state(each))
        for given, each, clash in zip(candidates, plain, clashes, strict=True)
        if not clash
    ]
    inquiries, answers = iter(checker.inquire(library, statements)), []
    for position, (candidate, clash) in enumerate(zip(candidates, clashes, strict=True)):
        claim = (
            None if clash else conclude(next(inquiries), checker.engine, checker.threshold, False)
        )
        answers.append(
            Answer(
                position=position,
                answer=candidate,
                valid=bool(claim and claim.label is Label.ENTAILMENT),
                score=claim.score if claim else 0.0,
                note=claim.note if claim else clash,
                judgement=claim,
            )
        )
    return Validation(
        question=question,
        expected=expected.type,
        answers=tuple(sorted(answers, key=lambda each: (-each.score, not each.judgement))),
        warnings=library.warnings,
        signature=checker.engine.signature,
    )


def _several(name: str, given: object) -> list[str]:
    items = (
        list(given)
        if isinstance(given, Iterable) and not isinstance(given, str | dict)
        else [given]
    )
    if not items:
        raise InputError(f"Give at least one {name}.")
    # A number may be the answer to a question.
    return [_words(name, str(each) if type(each) in (int, float) else each) for each in items]


def _words(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"The {name} must be a string, not {type(value).__name__}.")
    if not any(map(str.isalnum, value)):
        raise InputError(f"The {name} is empty.")
    return value.strip()
