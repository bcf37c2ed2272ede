"""A text as a sequence of sentences, each in its place in the layout."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from entails.analysis.parser import Parser
from entails.analysis.sentences import sentence_spans
from entails.analysis.tree import Node
from entails.formats.layout import Block, blocks
from entails.knowledge.wordlists import WORDS
from entails.proof import Span

WORD = re.compile(r"n['’]t|\w+?(?=n['’]t)|\w+")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|s|e|y)$")
_QUOTE = re.compile(r"""["“”]|``|''""")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A crude stem, for finding sentences that are worth parsing."""
    return _SUFFIX.sub("", word)[:6]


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
        return tuple(WORD.findall(self.text.lower()))

    @cached_property
    def stems(self) -> frozenset[str]:
        """Of the content words."""
        return frozenset(stem(word) for word in self.words if word not in WORDS["function"])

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
        in_quotation = False
        for block in blocks(text):
            # A quotation of several paragraphs is opened again in each of them.
            in_quotation = in_quotation and not _QUOTE.match(text, block.start)
            whole = [(block.start, block.end)] if block.kind in ("header", "row") else None
            for start, end in whole or sentence_spans(text, block.start, block.end):
                sentence = Sentence(self, len(self.sentences), start, end, block, in_quotation)
                self.sentences.append(sentence)
                self.last_of_block[block.start] = sentence
                in_quotation ^= len(_QUOTE.findall(text, start, end)) % 2 == 1
