"""A text as a sequence of sentences, each in its place in the layout."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, wraps
from typing import Any, TypeVar, cast

from entails.analysis.parsing.cleaning import composed
from entails.analysis.parsing.parser import Parser
from entails.analysis.sentences import sentence_spans
from entails.analysis.tree import Node
from entails.formats.layout import Block, blocks, limits
from entails.knowledge.wordlists import WORDS
from entails.proof import Span

# "Don't" is "do" and "n't". A combining accent is part of its word.
WORD = re.compile(r"n['’]t|\w[\w\u0300-\u036f]*(?!(?<=n)['’]t)")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|s|e|y)$")
_QUOTE = re.compile(r"""["“”„]|``|''""")
# These double as apostrophes and arrows, so they are not counted in pairs: the last one decides.
_OTHER_QUOTE = re.compile(r"(«|(?<![^\s(])['‘](?=[A-Z]))|»|(?<=\S)['’](?!\w)")
_Function = TypeVar("_Function", bound=Callable[..., Any])


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A crude stem, for finding sentences that are worth parsing."""
    return _SUFFIX.sub("", composed(word))[:6]


@dataclass(frozen=True, eq=False)
class Sentence:
    """One occurrence of a sentence. Its tree is shared with every other occurrence."""

    discourse: "Discourse"
    index: int
    start: int
    end: int
    block: Block
    starts_in_quotation: bool

    @property
    def text(self) -> str:
        return self.discourse.text[self.start : self.end]

    @property
    def span(self) -> Span:
        return Span(self.start, self.end, self.text)

    @cached_property
    def words(self) -> tuple[str, ...]:
        visible = composed(self.text).replace("\u00ad", "").replace("\u200b", "")
        # Interned, since a long document has millions of words but few different ones.
        return tuple(map(sys.intern, WORD.findall(visible.lower())))

    @cached_property
    def stems(self) -> frozenset[str]:
        """Of the content words."""
        return frozenset(stem(word) for word in self.words if word not in WORDS["function"])

    @property
    def stems_with_lead_in(self) -> frozenset[str]:
        return self.stems | lead_in.stems if (lead_in := self.lead_in) else self.stems

    @cached_property
    def root(self) -> Node | None:
        return self.discourse.parser.parse(self.text)

    @property
    def previous(self) -> "Sentence | None":
        return self.discourse.sentences[self.index - 1] if self.index else None

    @property
    def neighbours(self) -> list["Sentence"]:
        """The sentences around this one, and itself."""
        return self.discourse.sentences[max(0, self.index - 10) : self.index + 11]

    @property
    def lead_in(self) -> "Sentence | None":
        """The unfinished sentence that a list item completes."""
        is_first = self.block.kind == "item" and self.start == self.block.start
        above = self.governors[:1] if is_first else []
        return above[0] if above and above[0].text.endswith(":") else None

    @property
    def governors(self) -> list["Sentence"]:
        """The lead-in and the heading that the sentence stands under, nearest first."""
        found = []
        block = self.block.parent
        while block:
            found.append(self.discourse.last_of_block[block.start])
            block = block.parent
        return found


class Discourse:
    def __init__(self, text: str, parser: Parser) -> None:
        self.text = text
        self.parser = parser
        self.sentences: list[Sentence] = []
        self.last_of_block: dict[int, Sentence] = {}
        self.caches: dict[object, Callable[..., Any]] = {}  # for `cached_with_text`
        in_quotation = False
        for block in blocks(text):
            # A quotation of several paragraphs is opened again in each of them.
            in_quotation = in_quotation and not _QUOTE.match(text, block.start)
            in_other_quotation = False
            whole = [(block.start, block.end)] if block.kind in ("header", "row") else None
            for start, end in whole or sentence_spans(text, block.start, block.end):
                limits.SENTENCE_LENGTH.check(end - start, "A sentence")
                limits.TEXT_SENTENCES.check(len(self.sentences) + 1, "The text")
                is_quoted = in_quotation or in_other_quotation
                sentence = Sentence(self, len(self.sentences), start, end, block, is_quoted)
                self.sentences.append(sentence)
                self.last_of_block[block.start] = sentence
                in_quotation ^= len(_QUOTE.findall(text, start, end)) % 2 == 1
                if marks := _OTHER_QUOTE.findall(text, start, end):
                    in_other_quotation = bool(marks[-1])

    def sharing(self, stems: Iterable[str]) -> list[Sentence]:
        """In order, the sentences that have one of the stems, or complete a lead-in that has."""
        found = {sentence for each in stems for sentence in self._by_stem.get(each, ())}
        return sorted(found, key=lambda sentence: sentence.index)

    @cached_property
    def _by_stem(self) -> Mapping[str, list[Sentence]]:
        index = defaultdict(list)
        for sentence in self.sentences:
            for each in sentence.stems_with_lead_in:
                index[each].append(sentence)
        return index


def cached_with_text(function: _Function) -> _Function:
    """Cache a function whose first argument is a text or one of its sentences.

    The cache is freed with the text. A global one would keep whole documents alive.
    """

    @wraps(function)
    def cached(first: Discourse | Sentence, *rest: object) -> Any:
        caches = (first.discourse if isinstance(first, Sentence) else first).caches
        if function not in caches:
            caches[function] = lru_cache(maxsize=64)(function)
        return caches[function](first, *rest)

    return cast(_Function, cached)
