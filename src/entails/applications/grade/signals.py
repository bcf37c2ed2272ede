"""The numbers that an answer's label is made of."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from entails.applications.grade.facets import Facet, asked_for
from entails.applications.wording import Wording, mean
from entails.engines.classic.features.shallow import shallow_features
from entails.odds import log_odds
from entails.proof import Judgement


@dataclass(frozen=True)
class Match:
    """An answer beside one of the references."""

    reference: Wording
    facets: tuple[Facet, ...]
    coverage: float  # of the reference's words

    @property
    def entailment(self) -> list[float]:
        judgements = (each.judgement for each in asked_for(self.facets))
        return [each.probabilities["entailment"] if each else 0.0 for each in judgements]

    @property
    def contradiction(self) -> float:
        judgements = (each.judgement for each in self.facets)
        return max(each.probabilities["contradiction"] if each else 0.0 for each in judgements)

    @property
    def closeness(self) -> float:
        """A reference that is covered comes before one that is contradicted."""
        return mean(self.entailment) + self.contradiction / 2 + self.coverage / 4


def signals(
    matches: Sequence[Match], best: Match, converse: Judgement, question: Wording, answer: Wording
) -> dict[str, float]:
    reference = best.reference
    shallow = shallow_features(answer.passage, reference.passage)
    contradiction = [each.contradiction for each in matches]

    def beyond_question(one: Wording, other: Wording) -> dict[str, float]:
        return {name: m for name, m in one.matches(other).items() if name not in question.words}

    news = beyond_question(answer, reference)
    return {
        "entailment": mean(best.entailment),
        "odds of entailment": mean([_odds(each) for each in best.entailment]),
        "odds of the best facet": _odds(max(best.entailment)),
        "odds over references": mean([_odds(mean(each.entailment)) for each in matches]),
        "contradiction": best.contradiction,
        "odds of contradiction": _odds(max(contradiction)),
        "contradiction over references": mean(contradiction),
        "odds of converse entailment": _odds(converse.probabilities["entailment"]),
        "odds of converse contradiction": _odds(converse.probabilities["contradiction"]),
        "coverage": max(each.coverage for each in matches),
        "coverage beyond the question": max(
            each.reference.coverage(beyond_question(each.reference, answer)) for each in matches
        ),
        "relevance": answer.coverage(answer.matches(reference)),
        "relevance beyond the question": answer.coverage(news) if news else 0.0,
        "echo of the question": answer.coverage(answer.matches(question)),
        "cosine": answer.cosine(reference),
        "bigram overlap": shallow["bigram overlap"],
        "negation on one side": shallow["negation on one side"],
        "length": min(math.log((1 + len(answer.words)) / (1 + len(reference.words))), 1.0),
    }


def _odds(probability: float) -> float:
    return min(max(log_odds(probability), -6), 6)
