"""Each content word of the hypothesis gets the text's word that best keeps its surroundings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from entails.engines.classic.analysis import AnalysedSentence, Analyser, Passage, Word
from entails.engines.classic.word_alignment.excerpts import read_excerpts
from entails.engines.classic.word_alignment.graph import WordGraph
from entails.engines.classic.word_alignment.resources import Match, Matcher, Vectors
from entails.engines.classic.word_alignment.words import content, key, rarity
from entails.proof import Link

NEAR = 2.0  # words of the hypothesis that are no further apart should be near in the text, too
_CANDIDATES = 8
_SWEEPS = 3
_SAME_ROLE, _KEPT_EDGE, _GOOD_SENTENCE = 0.15, 0.3, 0.3
_REUSE = 0.3


class WordAlignment:
    def __init__(self, text: Passage, hypothesis: Passage, vectors: Vectors) -> None:
        self.text, self.hypothesis = WordGraph(text), WordGraph(hypothesis)
        self.targets = content(hypothesis.words)
        matcher = Matcher(content(text.words), vectors)
        self.candidates = {word: matcher.matches(word, self.targets) for word in self.targets}
        self.matches: dict[Word, Match] = {}  # by the word of the hypothesis
        self._climb()

    def is_entailed(self, target: Word) -> bool:
        return target in self.matches and self.matches[target].entails

    def source(self, target: Word | None) -> Word | None:
        return self.matches[target].source if target and target in self.matches else None

    def stretch(self, one: Word, other: Word) -> float:
        """How much further apart two aligned words are in the text than in the hypothesis."""
        return self._stretch(one, self.matches[one], other)

    @cached_property
    def near_pairs(self) -> list[tuple[Word, Word]]:
        return [
            (one, other)
            for sentence in self.hypothesis.passage.sentences
            for one, other in combinations(content(sentence.words), 2)
            if self.hypothesis.distance(one, other) <= NEAR
        ]

    @cached_property
    def evidence(self) -> list[AnalysedSentence]:
        """The sentences that hold aligned words, the one with most of them first."""
        weights: dict[AnalysedSentence, float] = {}
        for target, match in self.matches.items():
            sentence = self.text.sentence[match.source]
            weights[sentence] = weights.get(sentence, 0.0) + match.strength * rarity(target)
        return sorted(weights, key=lambda sentence: -weights[sentence])

    @property
    def main_evidence(self) -> Sequence[AnalysedSentence]:
        """One sentence for each of the hypothesis's."""
        sentences = self.evidence or self.text.passage.sentences
        return sentences[: len(self.hypothesis.passage.sentences)]

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(
            Link(match.source.text, target.text, match.resource, match.strength)
            if (match := self.matches.get(target))
            else Link("", target.text, "none", 0.0)
            for target in self.targets
        )

    def _climb(self) -> None:
        """Choose for one word at a time, the surest first, until nothing changes."""
        merit = self._sentence_merits()
        choices = {
            target: sorted(
                found, key=lambda m: (-m.strength, -merit[self.text.sentence[m.source]])
            )[:_CANDIDATES]
            for target, found in self.candidates.items()
            if found
        }
        neighbours: dict[Word, list[Word]] = {target: [] for target in self.targets}
        for one, other in self.near_pairs:
            neighbours[one].append(other)
            neighbours[other].append(one)
        uses: Counter[Word | None] = Counter()

        def score(target: Word, match: Match) -> float:
            if uses[match.source] and not match.entails:
                return 0.0  # a word that is spoken for stands in for no other
            aligned = (other for other in neighbours[target] if other in self.matches)
            setting = (
                _GOOD_SENTENCE * merit[self.text.sentence[match.source]]
                + _SAME_ROLE * (self.text.role(match.source) == self.hypothesis.role(target))
                + _KEPT_EDGE * sum(1 / (1 + self._stretch(target, match, o)) for o in aligned)
            )
            return match.strength * (1 + setting - _REUSE * bool(uses[match.source]))

        order = sorted(choices, key=lambda t: (-choices[t][0].strength, len(choices[t])))
        for _ in range(_SWEEPS):
            before = dict(self.matches)
            for target in order:
                uses[self.source(target)] -= 1
                self.matches.pop(target, None)
                scores = [score(target, match) for match in choices[target]]
                if max(scores) > 0:
                    self.matches[target] = choices[target][scores.index(max(scores))]
                uses[self.source(target)] += 1
            if self.matches == before:
                return

    def _stretch(self, target: Word, match: Match, other: Word) -> float:
        apart = self.text.distance(self.matches[other].source, match.source)
        return max(0.0, apart - self.hypothesis.distance(target, other))

    def _sentence_merits(self) -> dict[AnalysedSentence, float]:
        """The share of the hypothesis that each sentence could explain alone."""
        merits = dict.fromkeys(self.text.passage.sentences, 0.0)
        distinct = {key(target): found for target, found in self.candidates.items()}
        for found in distinct.values():
            best = {self.text.sentence[match.source]: match.strength for match in reversed(found)}
            for sentence, strength in best.items():
                merits[sentence] += strength / len(distinct)
        return merits


def align(analyser: Analyser, pairs: Sequence[Sequence[str]]) -> Iterator[WordAlignment]:
    """The alignment of each pair, or of each example."""
    for text, hypothesis in read_excerpts(analyser, pairs):
        yield WordAlignment(text, hypothesis, analyser.parser.vector)
