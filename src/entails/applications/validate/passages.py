"""Rank passages for a question: propose answers in each, and judge the statements they make.

A passage often answers a question without entailing the whole statement, so the verdict is weighed
with the words that the two share. `scripts/fit_ranking.py` fits the weights.
"""

import heapq
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.questions.answers import statement
from entails.applications.validate.answer_types import Expected
from entails.applications.validate.results import Answer, Validation
from entails.applications.validate.spacing import untokenized
from entails.applications.validate.spans import Proposal, proposals
from entails.documents.checker import Checker
from entails.documents.library import Library
from entails.documents.sources import Source, as_documents
from entails.documents.terms import Term, keys, terms
from entails.errors import InputError
from entails.odds import log_odds, logistic
from entails.proof import Judgement

WEIGHTS = Path(__file__).parent / "ranking.json"
_SENTENCES = 3  # of a passage, in which answers are sought
_PROPOSALS = 2  # that are judged for each of them
_RELATIVE = 0.6  # of a word's weight, for a synonym of it
_FIT = 0.2  # what the expected type counts for, beside nearness
_ASKING = frozenset(keys("how why many much"))


@dataclass
class Passage:
    """One of those given, with what is found out about it."""

    text: str
    shares: dict[str, float]  # of the question's words, and of its names
    judged: list[tuple[Proposal, Judgement]] = field(default_factory=list)

    @property
    def best(self) -> tuple[Proposal, Judgement] | None:
        return max(self.judged, key=lambda each: each[1].probabilities["entailment"], default=None)

    @property
    def signals(self) -> dict[str, float]:
        entailment = self.best[1].probabilities["entailment"] if self.best else 0.0
        return {
            "bias": 1.0,
            "entailment": log_odds(entailment) / 4,
            **self.shares,
            "fits": float(any(each.fits for each, _ in self.judged)),
            "nearness": max((each.nearness for each, _ in self.judged), default=0.0),
        }


def rank_passages(
    checker: Checker, source: Source | Library, question: str, expected: Expected
) -> Validation:
    documents = source.sources.documents if isinstance(source, Library) else as_documents(source)
    passages = examine(checker, [each.text for each in documents], question, expected)
    answers = (_answer(at, each, checker.threshold) for at, each in enumerate(passages))
    return Validation(
        question=question,
        expected=expected.type,
        answers=tuple(sorted(answers, key=lambda each: -each.score)),
        warnings=tuple(f"{each.name}: {text}" for each in documents for text in each.warnings),
        signature=checker.engine.signature,
    )


def examine(
    checker: Checker, texts: Sequence[str], question: str, expected: Expected
) -> list[Passage]:
    parser = checker.parser
    asked = [term for term in terms(question, parser.parse(question)) if term.key not in _ASKING]
    if not asked:
        raise InputError("The question has no content word to look for. Say what it is about.")
    plain = [Discourse(untokenized(text), parser) for text in texts]
    words = [set(keys(each.text)) for each in plain]
    rarities = {t: math.log(2 + len(texts) / (1 + sum(t.key in w for w in words))) for t in asked}
    names = {term: 1.0 for term in asked if term.is_name} or rarities
    chosen = [_closest(each.sentences, rarities) for each in plain]
    parser.parse_all(sentence.text for group in chosen for sentence in group)
    passages = [
        Passage(text, {"words": _share(has, rarities), "names": _share(has, names)})
        for text, has in zip(texts, words, strict=True)
    ]
    trials = [
        (passage, proposal, (sentence.discourse.text, statement(question, proposal.words, parser)))
        for passage, group in zip(passages, chosen, strict=True)
        for sentence in group
        for proposal in _likeliest(proposals(sentence, asked, expected))
    ]
    judgements = checker.engine.judge_all(pair for _, _, pair in trials)
    for (passage, proposal, _), judgement in zip(trials, judgements, strict=True):
        passage.judged.append((proposal, judgement))
    return passages


def weighed(signals: Mapping[str, float]) -> float:
    return logistic(_weights(), signals)


def _closest(sentences: Iterable[Sentence], rarities: Mapping[Term, float]) -> list[Sentence]:
    shares = {each: _share(set(keys(each.text)), rarities) for each in sentences}
    return heapq.nlargest(_SENTENCES, filter(shares.get, shares), key=shares.__getitem__)


def _share(words: set[str], weights: Mapping[Term, float]) -> float:
    found = (
        weight * (1 if term.key in words else _RELATIVE * bool(term.relatives & words))
        for term, weight in weights.items()
    )
    return math.fsum(found) / math.fsum(weights.values())


def _likeliest(found: Iterable[Proposal]) -> list[Proposal]:
    ranked = sorted(found, key=lambda each: -each.nearness - _FIT * each.fits)
    distinct: dict[str, Proposal] = {}
    for each in ranked:
        distinct.setdefault(each.words, each)
    return list(distinct.values())[:_PROPOSALS]


def _answer(position: int, passage: Passage, threshold: float) -> Answer:
    proposal, judgement = passage.best or (None, None)
    return Answer(
        position=position,
        answer=proposal.words if proposal else None,
        valid=bool(judgement and judgement.probabilities["entailment"] >= threshold),
        score=weighed(passage.signals),
        passage=passage.text,
        note=None if proposal else "No phrase of the expected type is beside the question's words.",
        judgement=judgement,
    )


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))["weights"]
    return weights
