"""How answers are usually checked with an NLI model, for comparison.

The source is cut into chunks of 350 tokens. Each sentence of the answer gets the probability of
entailment from its best chunk, and the answer that of its worst sentence.
"""

from collections.abc import Callable, Sequence

from tokenizers import Tokenizer

from entails.analysis.discourse import WORD, Discourse
from entails.analysis.parsing.parser import Parser
from entails.neural import NliModel

CHUNK_TOKENS = 350
THRESHOLD = 0.5
Entailment = Callable[[Sequence[tuple[str, str]]], Sequence[float]]


class UsualMethod:
    def __init__(self, entailment: Entailment) -> None:
        self.entailment = entailment
        self._tokenizer = Tokenizer.from_file(str(NliModel().prepare() / "tokenizer.json"))

    def chunks(self, source: str) -> list[str]:
        offsets = self._tokenizer.encode(source, add_special_tokens=False).offsets
        starts = [start for start, _ in offsets[::CHUNK_TOKENS]]
        return [source[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=True)]

    def score(self, source: str, answer: str) -> float:
        chunks, claims = self.chunks(source), sentences(answer)
        scores = iter(self.entailment([(chunk, claim) for claim in claims for chunk in chunks]))
        return min(max(next(scores) for _ in chunks) for _ in claims)

    def passes(self, source: str, answer: str) -> bool:
        """The same as `score(...) >= THRESHOLD`, but it stops as soon as that is settled."""
        chunks = [(chunk, words(chunk)) for chunk in self.chunks(source)]

        def is_entailed(claim: str) -> bool:
            likeliest = sorted(chunks, key=lambda each: -len(each[1] & words(claim)))
            return any(self.entailment([(chunk, claim)])[0] >= THRESHOLD for chunk, _ in likeliest)

        known = words(source)
        newest = sorted(sentences(answer), key=lambda claim: -len(words(claim) - known))
        return all(map(is_entailed, newest))


def sentences(answer: str) -> list[str]:
    return [sentence.text for sentence in Discourse(answer, Parser()).sentences]


def words(text: str) -> set[str]:
    return set(WORD.findall(text.lower()))
