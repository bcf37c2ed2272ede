from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from entails.analysis.claims import Claim
from entails.analysis.discourse import Sentence
from entails.engines.classic.base import ClassicEngine, Example, Setup
from entails.engines.classic.classifiers import Classifier
from entails.engines.classic.features import shallow_features
from entails.engines.classic.fitting import Kind, fit_classifier
from entails.engines.classic.logic.models import model_sizes
from entails.engines.classic.logic.proving import Attempt, Result, attempt
from entails.engines.classic.questions import find_questions
from entails.engines.engine import Pair
from entails.proof import Feature, Judgement, Label, Span, Workings

# The prover alone; a classifier on its result and the model sizes; the same with shallow features.
Mode = Literal["alone", "deep", "hybrid"]

_SENTENCES = 4  # of the text, for each sentence of the hypothesis
_LEAST_CONFIDENCE = 0.51  # a verdict is always the likeliest label


@dataclass(frozen=True)
class LogicSettings:
    mode: Mode = "hybrid"
    classifier: Kind = "logistic"


@dataclass(frozen=True)
class LogicState:
    mode: Mode
    is_two_way: bool
    precisions: dict[Result, Annotated[float, Field(ge=0, le=1)]]  # on the training pairs
    classifier: Classifier | None


@dataclass(frozen=True)
class _Finding:
    result: Result
    features: dict[str, float]
    evidence: tuple[Span, ...]
    background: tuple[str, ...]


class Logic(ClassicEngine[LogicSettings, LogicState]):
    name = "logic"
    settings_type, state_type = LogicSettings, LogicState

    def __init__(self, setup: Setup, state: LogicState) -> None:
        if (state.mode == "alone") != (state.classifier is None):
            raise ValueError("the prover alone has no classifier, and the other modes have one")
        super().__init__(setup, state)

    @classmethod
    def learn(
        cls, setup: Setup, examples: Sequence[Example], settings: LogicSettings, seed: int
    ) -> LogicState:
        findings = list(_findings(setup, examples, settings.mode))
        labels = [each.label for each in examples]
        is_two_way = Label.NON_ENTAILMENT in labels
        counts = Counter(zip((each.result for each in findings), labels, strict=True))
        precisions = {
            result: (counts[result, _verdict(result, is_two_way)] + 1)
            / (sum(counts[result, label] for label in Label) + 2)
            for result in Result
        }
        classifier = None
        if settings.mode != "alone":
            rows = [each.features for each in findings]
            classifier = fit_classifier(rows, labels, settings.classifier, seed)
        return LogicState(settings.mode, is_two_way, precisions, classifier)

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        findings = _findings(self.setup, pairs, self.state.mode)
        return [self._decide(*pair, each) for pair, each in zip(pairs, findings, strict=True)]

    def _decide(self, text: str, hypothesis: str, finding: _Finding) -> Judgement:
        classifier, name = self.state.classifier, _feature_name(finding.result)
        if classifier:
            chances = classifier.probabilities(finding.features)
            ranked = classifier.explain(finding.features, most=len(classifier.terms))
            weight = next((each.weight for each in ranked if each.name == name), 0.0)
            heaviest = [each for each in ranked if not each.name.startswith("prover:")][:6]
        else:
            chances, weight, heaviest = self._by_prover_alone(finding.result), 1.0, []
        background = (Feature(each, 1.0, 0.0) for each in finding.background)
        features = (Feature(name, 1.0, weight), *background, *heaviest)
        workings = Workings(confidence=max(chances.values()), features=features)
        return self._judgement(text, hypothesis, chances, workings, finding.evidence)

    def _by_prover_alone(self, result: Result) -> dict[Label, float]:
        verdicts = {_verdict(each, self.state.is_two_way) for each in Result}
        sure = max(self.state.precisions.get(result, 0.0), _LEAST_CONFIDENCE)
        chances = dict.fromkeys(sorted(verdicts), (1 - sure) / (len(verdicts) - 1))
        return chances | {_verdict(result, self.state.is_two_way): sure}


def _verdict(result: Result, is_two_way: bool) -> Label:
    return result.label.two_way if is_two_way else result.label


def _feature_name(result: Result) -> str:
    return f"prover: {result}"


def _findings(setup: Setup, pairs: Sequence[Sequence[str]], mode: Mode) -> Iterator[_Finding]:
    for questions in find_questions(setup.analyser.parser, pairs, _SENTENCES):
        yield _finding(setup, {each.sentence: each.relevant for each in questions}, mode)


def _finding(setup: Setup, questions: dict[Sentence, list[Sentence]], mode: Mode) -> _Finding:
    """A hypothesis of several sentences is as good as its weakest."""
    attempts: dict[Sentence, Attempt] = {}
    sizes: dict[Sentence, dict[str, float]] = {}
    for claim, relevant in questions.items():
        attempts[claim] = attempt(relevant[0].discourse, relevant, Claim((claim,)))
        sizes[claim] = model_sizes(relevant, claim)

    def strength(claim: Sentence) -> tuple[int, float]:
        result = attempts[claim].result
        rank = list(Result).index(Result.OPEN if result is Result.UNTRANSLATED else result)
        return rank, -sizes[claim]["model growth"]

    weakest = min(questions, key=strength)
    result, relevant = attempts[weakest].result, questions[weakest]
    features = {_feature_name(result): 1.0} | sizes[weakest]
    if mode == "hybrid":
        sides = sorted(relevant, key=lambda sentence: sentence.index), [weakest]
        text, hypothesis = (setup.analyser.excerpt(each[0].discourse.text, each) for each in sides)
        features |= shallow_features(text, hypothesis)
    shown = list(attempts.values()) if result.label is Label.ENTAILMENT else [attempts[weakest]]
    used = [sentence for each in shown for sentence in each.used] or relevant
    return _Finding(
        result,
        features,
        tuple(dict.fromkeys(sentence.span for sentence in used)),
        tuple(dict.fromkeys(line for each in shown for line in each.background)),
    )
