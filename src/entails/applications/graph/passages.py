"""What the user gave, and the statements in it that become nodes."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from entails.analysis.assertion import is_question
from entails.analysis.discourse import Discourse
from entails.analysis.parsing.parser import Parser
from entails.documents.answers import Statement, split_answer
from entails.errors import InputError


@dataclass
class Passage:
    id: str
    text: str
    statements: list[str] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)  # why a part of it claims nothing


def of_document(text: str, parser: Parser) -> list[Passage]:
    """Each sentence, with its claims reworded to stand alone."""
    sentences = Discourse(text, parser).sentences
    passages = [Passage(str(n), each.text) for n, each in enumerate(sentences, 1)]
    starts = [each.start for each in sentences]
    for part in split_answer(text, None, parser):
        at = bisect_right(starts, part.start) - 1
        passage = passages[at]
        if is_question(sentences[at]):
            passage.set_aside = ["question"]
        elif isinstance(part, Statement) and has_words(part.text):
            passage.statements.append(_on_one_line(part.text))
        else:
            passage.set_aside.append("no words" if isinstance(part, Statement) else part.reason)
    return passages


def of_sentences(
    sentences: Sequence[str], ids: Sequence[str], parser: Parser, by_claim: bool
) -> list[Passage]:
    if len(ids) != len(sentences):
        raise InputError(f"There are {len(sentences):,} sentences, but {len(ids):,} ids.")
    passages = []
    for name, text in zip(ids, sentences, strict=True):
        if fault := fault_of(text):
            raise InputError(f"Sentence {name} {fault}.")
        parts = of_document(text, parser) if by_claim else []
        claims = [claim for part in parts for claim in part.statements]
        passages.append(Passage(name, text, claims or [_on_one_line(text)]))
    return passages


def fault_of(text: object) -> str | None:
    if text is not None and not isinstance(text, str):
        return f"must be a string, not {type(text).__name__}"
    return None if text and has_words(text) else "has no words"


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
