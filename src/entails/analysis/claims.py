"""A hypothesis as a conjunction of claims, each of which can be judged on its own."""

from dataclasses import dataclass

from entails.analysis.assertion import doubt, is_question
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.tree import Node
from entails.formats.layout import limits
from entails.knowledge.wordlists import WORDS


@dataclass(frozen=True)
class Claim:
    sentences: tuple[Sentence, ...]  # more than one where a later one leans on an earlier one

    @property
    def start(self) -> int:
        return self.sentences[0].start

    @property
    def text(self) -> str:
        return self.sentences[0].discourse.text[self.start : self.sentences[-1].end]

    @property
    def root(self) -> Node | None:
        return self.sentences[0].root if len(self.sentences) == 1 else None

    @property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*(sentence.stems for sentence in self.sentences))

    @property
    def is_question(self) -> bool:
        return is_question(self.sentences[-1])


def claims(hypothesis: Discourse) -> list[Claim]:
    limits.CLAIMED_SENTENCES.check(len(hypothesis.sentences), "The hypothesis")
    groups: list[list[Sentence]] = []
    for sentence in hypothesis.sentences:
        if groups and _leans_back(sentence, groups[-1]):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    return [Claim(tuple(group)) for group in groups]


_MAX_CLAIM_WORDS = 150  # so that a claim leaves the model room for its evidence


def _leans_back(sentence: Sentence, group: list[Sentence]) -> bool:
    # A stray mark counts as a word, or a row of dots would make one endless claim.
    if sum(len(each.words) or 1 for each in (*group, sentence)) > _MAX_CLAIM_WORDS:
        return False
    is_fragment = len(sentence.words) < 2 or len(group[-1].words) < 2
    return is_fragment or bool(WORDS["anaphors"] & set(sentence.words)) or bool(doubt(group[-1]))
