"""Put to the model what the rules have left open."""

import math
from collections.abc import Iterator, Sequence

from entails.analysis.parsing.parser import Parser
from entails.analysis.prose import as_prose
from entails.engines.engine import Pair
from entails.engines.proof.arbiter import load_arbiter
from entails.engines.proof.case import Case
from entails.engines.proof.signals import signals
from entails.engines.reading import Scorer, read
from entails.neural import NliModel, Scores

_CLOSE = 0.2  # in log odds, between the two likeliest verdicts


def consult(model: NliModel, parser: Parser, cases: Sequence[Case], is_exact: bool) -> None:
    """Estimates come first. Where their rounding could tip a verdict, it is worked out exactly."""
    if not is_exact:
        _ask_all(model, model.estimate, parser, cases)
        cases = [case for case in cases if _is_close(case)]
    _ask_all(model, model.predict, parser, cases)


def _is_close(case: Case) -> bool:
    _, second, first = sorted(load_arbiter().weigh(signals(case)))
    return first < second * math.exp(_CLOSE)


def _ask_all(model: NliModel, score: Scorer, parser: Parser, cases: Sequence[Case]) -> None:
    def ask(questions: Sequence[Pair | None]) -> Iterator[Scores | None]:
        asked = [pair if pair and model.fits(*pair) else None for pair in questions]
        answers = iter(score([pair for pair in asked if pair]))
        return (next(answers) if pair else None for pair in asked)

    passages = [(case.evidence.passages(), case.claim.text) for case in cases]
    readings = read(model, score, passages, lambda text: as_prose(text, parser))
    local = ask([case.local_question for case in cases])
    for case, reading, scores in zip(cases, readings, local, strict=True):
        case.reading, case.local = reading, scores
    for case, scores in zip(cases, ask([case.converse_question for case in cases]), strict=True):
        case.converse = scores
