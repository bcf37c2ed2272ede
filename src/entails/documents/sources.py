"""Documents, split and indexed once for all the claims that are checked against them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.documents.terms import keys
from entails.errors import InputError
from entails.formats.documents import Document, read_document, record_text

# A string is the text itself, and only a Path is opened: a row of data must not name a file.
OneSource = str | PathLike[str] | Document | Mapping[str, Any]
Source = OneSource | Sequence[OneSource]

# A sentence that runs on is cut, at a pause if there is one, so that the model reads only part.
_MAX_CHARACTERS = 900
_PIECE = re.compile(r"\S.{0,599}$|\S.{200,599}[;:,](?=\s)|\S.{200,599}(?=\s)|\S.{0,599}", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Line:
    """A sentence of a source, or a piece of a very long one."""

    position: int  # among the lines of all the sources
    source: int
    sentence: Sentence
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.sentence.discourse.text[self.start : self.end]

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(keys(self.text))

    @property
    def size(self) -> int:
        """In words, roughly. Counting characters also charges for links and figures."""
        return (self.end - self.start) // 6 + 1


class Sources:
    def __init__(self, source: Source, parser: Parser) -> None:
        self.documents = as_documents(source)
        self.discourses = [Discourse(document.text, parser) for document in self.documents]
        self.lines: list[Line] = []
        self._of_sentence: dict[Sentence, list[Line]] = defaultdict(list)
        self._with_key: dict[str, list[Line]] = defaultdict(list)
        for number, discourse in enumerate(self.discourses):
            for sentence in discourse.sentences:
                for start, end in _pieces(sentence):
                    line = Line(len(self.lines), number, sentence, start, end)
                    self.lines.append(line)
                    self._of_sentence[sentence].append(line)
                    # Not `line.keys`, which would keep a set for each of a million lines.
                    for key in dict.fromkeys(keys(line.text)):
                        self._with_key[key].append(line)

    def with_key(self, key: str) -> Sequence[Line]:
        return self._with_key.get(key, ())

    def beside(self, line: Line, step: int) -> Line | None:
        """The line so many places on, within the same document."""
        at = line.position + step
        other = self.lines[at] if 0 <= at < len(self.lines) else None
        return other if other and other.source == line.source else None

    def lines_of(self, sentence: Sentence) -> list[Line]:
        return self._of_sentence[sentence]

    def governors(self, line: Line) -> list[Line]:
        """The opening of its sentence, and the lead-ins and headings above it, nearest first."""
        opening = self.lines_of(line.sentence)[0]
        above = [self.lines_of(sentence)[-1] for sentence in line.sentence.governors]
        return above if opening is line else [opening, *above]


def _pieces(sentence: Sentence) -> Iterator[tuple[int, int]]:
    if sentence.end - sentence.start <= _MAX_CHARACTERS:
        yield sentence.start, sentence.end
    else:
        text = sentence.discourse.text
        yield from (piece.span() for piece in _PIECE.finditer(text, sentence.start, sentence.end))


def as_documents(source: Source) -> list[Document]:
    """In the order given, which is the order that a citation such as [2] counts in."""
    given = source if isinstance(source, list | tuple) else [source]
    documents = [_document(each, f"source {number}") for number, each in enumerate(given, 1)]
    if not any(character.isalnum() for each in documents for character in each.text):
        raise InputError("The source is empty, so nothing can be supported by it.")
    return list(_named_apart(documents))


def _document(source: object, name: str) -> Document:
    if isinstance(source, Document):
        return source
    if isinstance(source, str):
        return Document(name, source)
    if isinstance(source, PathLike):
        return read_document(Path(source))
    if not isinstance(source, Mapping):
        raise InputError(
            "A source must be a string, a Path, a record or a list of these, "
            f"not {type(source).__name__}."
        )
    if isinstance(source.get("text"), str) and source.keys() <= {"id", "text"}:
        return Document(str(source.get("id", name)), source["text"])
    return Document(name, record_text(source))


def _named_apart(documents: Iterable[Document]) -> Iterator[Document]:
    taken: set[str] = set()
    for number, document in enumerate(documents, 1):
        name = f"{document.name} ({number})" if document.name in taken else document.name
        taken.add(name)
        yield replace(document, name=name)
