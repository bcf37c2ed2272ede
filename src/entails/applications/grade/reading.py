"""Have the engine read students' answers against the facets of their references."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from entails.analysis.parsing.parser import Parser
from entails.applications.grade.facets import Facet, facet, granted, statements
from entails.applications.grade.signals import Match, signals
from entails.applications.wording import Wording, wordings
from entails.documents.answers import Statement
from entails.documents.checker import Checker
from entails.engines import Engine
from entails.engines.engine import Pair
from entails.errors import InputError
from entails.proof import Judgement, Label

Submission = tuple[str, str | Iterable[str], str]  # question, reference or several, answer


@dataclass(frozen=True)
class Reading:
    question: str
    answer: str
    reference: str
    facets: tuple[Facet, ...]
    converse: Judgement | None  # None, with no signals, for an answer that claims nothing
    signals: Mapping[str, float]


def read(engine: Engine, submissions: Sequence[Submission]) -> list[Reading]:
    parser = Checker(engine).parser
    scripts = [_Script(*each, parser) for each in submissions]
    judged = _judged(engine, (pair for script in scripts for pair in script.pairs()))
    words = wordings((text for script in scripts for text in script.texts), parser)
    matches = [script.matches(judged, words) for script in scripts]
    closest = [max(each, key=lambda match: match.closeness) for each in matches]
    backwards = [
        (_joined(best.facets), script.said) for script, best in zip(scripts, closest, strict=True)
    ]
    converses = _judged(engine, (pair for pair in backwards if pair[1]))
    readings = []
    for script, found, best, pair in zip(scripts, matches, closest, backwards, strict=True):
        question, answer, converse = script.question, script.answer, converses.get(pair)
        numbers = signals(found, best, converse, words[question], words[answer]) if converse else {}
        reference = best.reference.passage.text
        readings.append(Reading(question, answer, reference, best.facets, converse, numbers))
    return readings


class _Script:
    """One answer and its references, split into claims."""

    def __init__(
        self, question: str, reference: str | Iterable[str], answer: str, parser: Parser
    ) -> None:
        is_several = isinstance(reference, Iterable) and not isinstance(reference, str | Mapping)
        references = [
            _text("reference", each) for each in (reference if is_several else [reference])
        ]
        if not references:
            raise InputError("There is no reference answer.")
        self.question, self.answer = _text("question", question), _text("answer", answer)
        self.texts, self.parser = (question, answer, *references), parser
        self.facets = {each: self._facets(each) for each in references}
        self.said = _joined(statements(answer, question, parser))
        claims = (each.text for facets in self.facets.values() for each in facets)
        self.granted = {claim: granted(question, claim, parser) for claim in claims}

    def pairs(self) -> Iterable[Pair]:
        for claim, premise in self.granted.items():
            if self.said:
                yield self.said, claim
            if premise:
                yield premise, claim

    def matches(
        self, judged: Mapping[Pair, Judgement], words: Mapping[str, Wording]
    ) -> list[Match]:
        found = []
        for text, claims in self.facets.items():
            given = [self._given(each.text, judged) for each in claims]
            # If the question holds the whole of a reference, to pick that out is the task.
            facets = tuple(
                facet(claim, judged.get((self.said, claim.text)), None if all(given) else by)
                for claim, by in zip(claims, given, strict=True)
            )
            reference = words[text]
            coverage = reference.coverage(reference.matches(words[self.answer]))
            found.append(Match(reference, facets, coverage))
        return found

    def _given(self, claim: str, judged: Mapping[Pair, Judgement]) -> Judgement | None:
        judgement = judged.get((self.granted[claim], claim))
        return judgement if judgement and judgement.label is Label.ENTAILMENT else None

    def _facets(self, reference: str) -> list[Statement]:
        if not any(character.isalnum() for character in reference):
            raise InputError("The reference has no words.")
        found = statements(reference, self.question, self.parser)
        return found or [Statement(0, len(reference), reference)]


def _judged(engine: Engine, pairs: Iterable[Pair]) -> dict[Pair, Judgement]:
    asked = list(dict.fromkeys(pairs))
    return dict(zip(asked, engine.judge_all(asked), strict=True))


def _joined(claims: Sequence[Statement | Facet]) -> str:
    return " ".join(each.text + "." * each.text[-1:].isalnum() for each in claims)


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"The {name} must be a string, not {type(value).__name__}.")
    if not value.strip():
        raise InputError(f"The {name} is empty.")
    return value
