"""Put a candidate to the model, in each direction: on its own examples, and away from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from statistics import fmean

from entails.acquisition.mined_rule import MinedRule
from entails.acquisition.revisions.merging import Candidate, turned
from entails.acquisition.revisions.support import is_suspect, link, wording
from entails.logic import Relation
from entails.neural import NliModel, Scores

EXAMPLES = 3
# In its own sentence, a change can hold by what the other words say. These frames say nothing.
_FRAMES = {
    "noun": ("They discussed the {}.", "This is a kind of {}."),
    "noun with object": ("They discussed the {} it.", "This is a {} it."),
    "adjective": ("It is {}.", "They chose the {} one."),
    "adjective of degree": ("It is {}.", "They chose the {} one."),
    "adjective with object": ("It is {} that.", "They are {} it."),
    "adverb": ("{}, they did it.", "They {} did it."),
    "preposition": ("They did it {} the change.", "It is a thing {} the others."),
    "conjunction": ("They left {} we stayed.", "It is old {} new."),
    "participle": ("It is {} that.", "The thing {} that is here."),
    "verb": ("They {}.", "Things {}."),
    "verb with object": ("They {} it.", "We {} the plan."),
    "verb with clause": ("They {} that it works.", "We {} that prices rose."),
    "verb with infinitive": ("They {} to do it.", "We {} to send the letter."),
    "verb with adjective": ("They {} old.", "We {} ready."),
}

_DENIAL = "They never {} it."  # here a verb must entail the other way round

# The model passes related words too readily. A chance is raised to one of these powers, as the
# lexicon or a clear "no" in the other direction backs it or not.
_BACKED, _UNBACKED = 2 / 3, 2
_CLEAR_NO = 0.1
_SAME, _SAME_IF_SYNONYMS = 0.98, 0.96  # in both directions, for an equivalence
_SUSPECT = 0.5

Question = tuple[str, str]


@dataclass(frozen=True)
class Chances:
    """That the first side entails the second in all the tests, and the second the first."""

    forward: float
    backward: float


def chances(candidates: Sequence[Candidate], model: NliModel) -> list[Chances]:
    asked = [question for each in candidates for group in _questions(each) for question in group]
    converses = [(hypothesis, text) for text, hypothesis in asked]
    forward, backward = (
        dict(zip(asked, model.predict(questions), strict=True)) for questions in (asked, converses)
    )
    return [Chances(_chance(each, forward), _chance(each, backward)) for each in candidates]


def rule_of(candidate: Candidate, found: Chances) -> MinedRule:
    """In its better direction, and in both only where that is beyond doubt."""
    first = candidate.findings[0]
    one, other = map(wording, first.patterns)
    onward, back = link(one, other, first.kind), link(other, one, first.kind)
    least, is_one_way = min(found.forward, found.backward), bool(onward) != bool(back)
    is_equivalence = not is_one_way and least >= (_SAME_IF_SYNONYMS if onward else _SAME)
    is_turned = bool(back) if is_one_way else found.backward > found.forward and not is_equivalence
    chance = least if is_equivalence else found.backward if is_turned else found.forward
    is_backed = onward or back or least < _CLEAR_NO
    probability = chance ** (_BACKED if is_backed else _UNBACKED)
    if is_suspect(one, other, first.kind, candidate.frequency):
        probability *= _SUSPECT
    source, target = reversed(first.patterns) if is_turned else first.patterns
    findings = [turned(each, (source, target)) for each in candidate.findings]
    return MinedRule(
        source=source,
        target=target,
        relation=Relation.EQUIVALENCE if is_equivalence else Relation.FORWARD,
        probability=min(max(round(probability, 3), 0.001), 0.999),
        method="revisions",
        frequency=candidate.frequency,
        sources=tuple({str(each.source): each.source for each in findings}.values()),
        examples=tuple((each.sentences[0], each.sentences[1]) for each in findings[:EXAMPLES]),
        context=" ⇒ ".join(findings[0].contexts),
    )


def _chance(candidate: Candidate, answers: Mapping[Question, Scores]) -> float:
    own, frames = ([answers[each].entailment for each in group] for group in _questions(candidate))
    return fmean(own) * prod(frames)


def _questions(candidate: Candidate) -> tuple[list[Question], list[Question]]:
    first = candidate.findings[0]
    one, other = (
        " ".join("are" if word == "is" else word for word in wording(pattern).split())
        for pattern in first.patterns
    )
    frames = [(each.format(one), each.format(other)) for each in _FRAMES[first.kind]]
    if first.kind.startswith("verb with"):
        frames.append((_DENIAL.format(other), _DENIAL.format(one)))
    return (
        [(each.windows[0], each.windows[1]) for each in candidate.findings[:EXAMPLES]],
        [(text.capitalize(), hypothesis.capitalize()) for text, hypothesis in frames],
    )
