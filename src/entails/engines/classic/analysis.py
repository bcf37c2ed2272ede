"""The one analysis that the classic engines share: sentences, words and, in English, trees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from entails.analysis.discourse import WORD, Discourse, Sentence
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.parsing.parser import Parser
from entails.analysis.tree import Node, Tree
from entails.errors import InputError
from entails.knowledge.wordlists import WORDS
from entails.proof import Span

if TYPE_CHECKING:
    from spacy.language import Language


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    lemma: str  # in lower case
    is_content: bool
    node: Node | None = None  # None in another language, and in a sentence too long to parse


@dataclass(frozen=True, eq=False)
class AnalysedSentence:
    span: Span
    words: tuple[Word, ...]
    tree: Tree | None = None
    source: Sentence | None = None  # in English: its place in the discourse, for coreference


@dataclass(frozen=True, eq=False)
class Passage:
    text: str
    sentences: tuple[AnalysedSentence, ...]

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for sentence in self.sentences for word in sentence.words)


class Analyser:
    def __init__(self, language: str = "en", pipeline: str | Path | None = None) -> None:
        self.language, self.pipeline = language, pipeline
        self.parser = Parser(pipeline)  # for English

    @property
    def signature(self) -> str:
        if self.language == "en":
            return self.parser.signature
        meta = self._nlp.meta
        return f"{meta['lang']}_{meta['name']}-{meta['version']}"

    def analyse(self, pairs: Iterable[Sequence[str]]) -> list[tuple[Passage, Passage]]:
        """The text and the hypothesis of each pair, or of each example."""
        pairs = list(pairs)
        texts = list(dict.fromkeys(text for pair in pairs for text in pair[:2]))
        read = self._english if self.language == "en" else self._foreign
        passages = dict(zip(texts, read(texts), strict=True))
        return [(passages[pair[0]], passages[pair[1]]) for pair in pairs]

    def excerpt(self, text: str, sentences: Sequence[Sentence]) -> Passage:
        """Some sentences of an English text, of which the others need not be parsed."""
        roots = self.parser.parse_all(sentence.text for sentence in sentences)
        return Passage(text, tuple(_parsed(s, roots[s.text]) for s in sentences))

    def _english(self, texts: list[str]) -> list[Passage]:
        discourses = [Discourse(text, self.parser) for text in texts]
        roots = self.parser.parse_all(s.text for each in discourses for s in each.sentences)
        return [
            Passage(each.text, tuple(_parsed(s, roots[s.text]) for s in each.sentences))
            for each in discourses
        ]

    def _foreign(self, texts: list[str]) -> list[Passage]:
        passages = []
        for text in texts:
            sentences = Discourse(text, self.parser).sentences
            docs = self._nlp.pipe(cleaned(sentence.text)[0] for sentence in sentences)
            words = (
                tuple(
                    Word(token.text, (token.lemma_ or token.text).lower(), not token.is_stop)
                    for token in doc
                    if not (token.is_punct or token.is_space)
                )
                for doc in docs
            )
            spans = (sentence.span for sentence in sentences)
            passages.append(Passage(text, tuple(map(AnalysedSentence, spans, words))))
        return passages

    @cached_property
    def _nlp(self) -> "Language":
        import spacy

        try:
            nlp = spacy.load(self.pipeline) if self.pipeline else spacy.blank(self.language)
        except (ImportError, OSError, ValueError) as error:
            wanted = self.pipeline or f"the language {self.language!r}"
            raise InputError(f"spaCy cannot load {wanted}: {error}") from None
        if nlp.lang != self.language:
            raise InputError(f"{self.pipeline} is for {nlp.lang!r}, not {self.language!r}.")
        return nlp


def _parsed(sentence: Sentence, root: Node | None) -> AnalysedSentence:
    # Coreference needs these very nodes, which the parser's cache may have dropped by then.
    vars(sentence)["root"] = root
    if not root:
        plain = WORD.findall(sentence.text)
        words = (Word(each, each.lower(), each.lower() not in WORDS["function"]) for each in plain)
        return AnalysedSentence(sentence.span, tuple(words), None, sentence)
    words = (Word(node.word, node.lemma, _is_content(node), node) for node in root.nodes)
    return AnalysedSentence(sentence.span, tuple(words), Tree(root), sentence)


def _is_content(node: Node) -> bool:
    is_name = node.is_name  # "US" and "May" are spelt like function words
    return is_name or node.tag == "CD" or (bool(node.pos) and node.lemma not in WORDS["function"])
