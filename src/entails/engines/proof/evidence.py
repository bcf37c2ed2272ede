"""Find the sentences of a text that bear on a claim."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice

from entails.analysis.assertion import may_override, possible_overriders
from entails.analysis.claims import Claim
from entails.analysis.discourse import Discourse, Sentence, cached_with_text
from entails.knowledge.wordlists import WORDS
from entails.proof import Span

_SHORT_TEXT = 250  # words; a text this short is read whole, which is more accurate
_PASSAGE_WORDS = 250
_MAX_PASSAGES = 3
_MAX_RANKED = _MAX_PASSAGES * _PASSAGE_WORDS  # sentences; no more can be read
_MAX_ORIGINS = 2
_MAX_NEW, _MAX_UNUSED = 1, 8  # content words of the claim, and of the sentence
_RELEVANT = 0.25  # of the best sentence's score
_PROMISING = 0.5  # of the claim's weight, for a sentence to be worth parsing


class Evidence:
    """Sentences are scored by the rare words that they share with the claim."""

    def __init__(self, text: Discourse, claim: Claim) -> None:
        self.text = text
        stems = self._stems = claim.stems
        sharing = text.sharing(stems)
        spread = Counter(stem for sentence in sharing for stem in sentence.stems & stems)
        weights = {stem: 1 / math.sqrt(spread[stem] or 1) for stem in stems}
        total = math.fsum(weights.values()) or 1
        scores = {
            each: math.fsum(weights[stem] for stem in each.stems_with_lead_in & stems) / total
            for each in sharing
        }
        # Only the best are kept, since a long hypothesis has thousands of claims in hand at once.
        best = heapq.nlargest(_MAX_RANKED, scores, key=scores.__getitem__)
        unrelated = (sentence for sentence in text.sentences if sentence not in scores)
        self._ranked = list(islice(chain(best, unrelated), _MAX_RANKED))
        self._scores = {sentence: scores.get(sentence, 0.0) for sentence in self._ranked}

    def origins(self) -> list[Sentence]:
        """The sentences to derive the claim from, best first."""
        finished = (sentence for sentence in self._ranked if not sentence.text.endswith(":"))
        best, *others = list(islice(finished, _MAX_ORIGINS)) or self._ranked[:1]
        if self._is_hopeless(best):
            return []
        rest = self._stems - best.stems
        # A later sentence may say the rest of the claim, of "she" or "the firm".
        later = self.text.sentences[best.index + 1 : best.index + 4]
        sequel = [other for other in later if _may_complete(other, rest)][:1]
        promising = (other for other in others if self._is_rival(other, best))
        return list(dict.fromkeys((best, *promising, *sequel)))

    def covering(self, most: int, shared: int) -> list[Sentence]:
        """The best sentence, and then those with a word that it lacks, or a third of the claim."""
        found: list[Sentence] = []
        rest = self._stems
        for sentence in self._ranked:
            count = len(sentence.stems & self._stems)
            if len(found) < most and count >= shared:
                if rest & sentence.stems or 3 * count >= len(self._stems):
                    found.append(sentence)
                rest -= sentence.stems
        return found

    @property
    def best(self) -> Sentence:
        return self._ranked[0]

    def _is_rival(self, other: Sentence, best: Sentence) -> bool:
        """A long sentence costs more to search, so it must be about as good as the best."""
        is_short = len(other.stems - self._stems) <= _MAX_UNUSED
        return self._scores[other] >= (_PROMISING if is_short else 0.9 * self._scores[best])

    def _is_hopeless(self, best: Sentence) -> bool:
        """Whether a long sentence is so unlike the claim that parsing it would be wasted."""
        near = frozenset().union(*(sentence.stems for sentence in best.neighbours))
        is_long = len(self.text.sentences) > 1 and len(best.stems - self._stems) > _MAX_UNUSED
        return is_long and (len(self._stems - near) > _MAX_NEW or self._scores[best] < _PROMISING)

    def passages(self) -> list[list[Span]]:
        """What the model is to read: relevant sentences, with those that they depend on."""
        sentences = self.text.sentences
        if _is_short(self.text):
            return [_spans(sentences)]
        threshold = _RELEVANT * self._scores[self._ranked[0]]
        passages: list[set[Sentence]] = [set()]
        for sentence in self._ranked:
            if self._scores[sentence] < threshold:
                break
            group = self._with_context(sentence)
            if passages[-1] and _size(passages[-1] | group) > _PASSAGE_WORDS:
                if len(passages) == _MAX_PASSAGES:
                    break
                passages.append(set())
            passages[-1] |= group
        return [_spans(passage) for passage in passages]

    def _with_context(self, sentence: Sentence) -> set[Sentence]:
        group = {sentence, *sentence.governors}
        if sentence.previous and WORDS["anaphors"] & set(sentence.words[:4]):
            group.add(sentence.previous)
        if sentence is self._ranked[0]:
            overriding = [o for o in possible_overriders(sentence) if may_override(o, sentence)]
            overriding.sort(key=lambda other: abs(other.index - sentence.index))
            group.update(overriding[:3])
        return group


def _may_complete(sentence: Sentence, rest: frozenset[str]) -> bool:
    # One word may differ after a pronoun, since the stems do not know that "sold" is "sell".
    spare = not WORDS["anaphors"].isdisjoint(sentence.words[:2])
    return bool(rest & sentence.stems) and len(rest - sentence.stems) <= spare


@cached_with_text
def _is_short(text: Discourse) -> bool:
    return _size(text.sentences) <= _SHORT_TEXT


def _size(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.words) for sentence in sentences)


def _spans(sentences: Iterable[Sentence]) -> list[Span]:
    """One span for each run of neighbouring sentences."""
    runs: list[list[Sentence]] = []
    for sentence in sorted(sentences, key=lambda each: each.index):
        if runs and runs[-1][-1].index + 1 == sentence.index:
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return [Span.of(run[0].discourse.text, run[0].start, run[-1].end) for run in runs]
