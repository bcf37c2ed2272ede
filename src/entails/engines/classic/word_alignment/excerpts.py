"""Of a long text, only the part that bears on the hypothesis is parsed and compared."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from entails.analysis.discourse import Discourse, Sentence, stem
from entails.analysis.parsing.parser import MAX_WORDS
from entails.engines.classic.analysis import AnalysedSentence, Analyser, Passage
from entails.formats.layout.limits import Limit

HYPOTHESIS_WORDS = Limit(500, "words", "Split it, and give the parts one at a time.")
WHOLE_TEXT = 4_000  # characters; a longer text gives an excerpt
EXCERPT_WORDS = 600
_BATCH = 128


def read_excerpts(
    analyser: Analyser, pairs: Sequence[Sequence[str]]
) -> Iterator[tuple[Passage, Passage]]:
    """Like `Analyser.analyse`, but a batch at a time, and with a bound on each passage."""
    discourse = lru_cache(maxsize=2)(partial(Discourse, parser=analyser.parser))
    for start in range(0, len(pairs), _BATCH):
        batch = pairs[start : start + _BATCH]
        for pair in batch:  # a first look, which saves parsing a whole book
            HYPOTHESIS_WORDS.check(len(pair[1].split()), "The hypothesis")
        # A long text is left out here: its hypothesis stands in for it.
        short = [(pair[len(pair[0]) > WHOLE_TEXT], pair[1]) for pair in batch]
        for pair, (text, hypothesis) in zip(batch, analyser.analyse(short), strict=True):
            HYPOTHESIS_WORDS.check(len(hypothesis.words), "The hypothesis")
            if len(pair[0]) > WHOLE_TEXT:
                text = _excerpt(analyser, discourse(pair[0]), hypothesis)
            yield text, hypothesis


def _excerpt(analyser: Analyser, text: Discourse, hypothesis: Passage) -> Passage:
    stems = frozenset().union(*(s.source.stems for s in hypothesis.sentences if s.source))
    excerpt = analyser.excerpt(text.text, _relevant(text, stems))
    return replace(excerpt, sentences=tuple(_narrowed(s, stems) for s in excerpt.sentences))


def _relevant(text: Discourse, stems: frozenset[str]) -> list[Sentence]:
    """Those with the rarest of the stems, each with the one before it, for its pronouns."""
    sharing = text.sharing(stems)
    counts = Counter(each for sentence in sharing for each in sentence.stems & stems)
    sharing.sort(key=lambda s: -math.fsum(1 / counts[each] for each in s.stems & stems))
    chosen: set[Sentence] = set()
    room = EXCERPT_WORDS
    for sentence in sharing or text.sentences[:1]:
        for each in (sentence, sentence.previous):
            if each and each not in chosen and room > 0:
                chosen.add(each)
                room -= min(len(each.words), 2 * MAX_WORDS) or 1
    return sorted(chosen, key=lambda sentence: sentence.index)


def _narrowed(sentence: AnalysedSentence, stems: frozenset[str]) -> AnalysedSentence:
    """A sentence that is too long to parse is compared by its most relevant stretch."""
    words = sentence.words
    if len(words) <= 2 * MAX_WORDS:
        return sentence
    stretches = (words[at : at + 2 * MAX_WORDS] for at in range(0, len(words), MAX_WORDS))
    best = max(stretches, key=lambda each: len(stems & {stem(word.lemma) for word in each}))
    return replace(sentence, words=best)
