"""An answer as claims that stand alone, and the parts of it that claim nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from entails.analysis import english
from entails.analysis.assertion import is_question
from entails.analysis.discourse import Discourse, Sentence
from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.answers import statement
from entails.analysis.questions.replies import is_short_answer
from entails.analysis.reference.coreference import antecedent
from entails.analysis.soundness import is_well_formed
from entails.analysis.tree import SUBJECTS, Node
from entails.documents import citations
from entails.documents.asides import aside, only_announces, without_framing
from entails.documents.commitments import commitments
from entails.formats.layout import limits, row_in_words
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS
from entails.proof.check import Aside

_MAX_CHARACTERS = 700  # so that a claim leaves the model room for its evidence
_PIECE = re.compile(r"\S.{0,499}$|\S.{100,499}[;,](?=\s)|\S.{100,499}(?=\s)|\S.{0,499}", re.DOTALL)
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|__|`)(?=\S)(.{1,700}?)(?<=\S)\1")
_REPLY = re.compile(r"(?:yes|no)[,.!]", re.IGNORECASE)
_ASSENT = re.compile(r"(?:sure|certainly|of course|absolutely)\W*", re.IGNORECASE)
_UNFINISHED = ("are", "is", "were", "was", "include", "includes", "including", "to", "that")
# An item under one of these is not asserted as it stands.
_QUALIFYING = WORDS["negatives"] | WORDS["disowning"] | WORDS["speech"] | WORDS["alleging"]
_QUALIFYING |= {"if", "unless", "avoid", "said", "says", "may", "might", "must", "shall"}


@dataclass(frozen=True)
class Statement:
    start: int  # in the answer
    end: int
    text: str  # reworded to stand alone
    cited: frozenset[int] = frozenset()


def split_answer(answer: str, question: str | None, parser: Parser) -> list[Statement | Aside]:
    """In order. Every word of the answer lies in one of them, apart from "and" between two."""
    sentences = Discourse(answer, parser).sentences
    limits.CLAIMED_SENTENCES.check(len(sentences), "The answer")
    asked = Discourse(question or "", parser).sentences[-1:]
    parser.parse_all(text for each in sentences for text in (each.text, _plain(each.text)))
    governing = {sentence.governors[0] for sentence in sentences if sentence.governors}
    parts: list[Statement | Aside] = []
    for sentence in sentences:
        is_first = not any(isinstance(part, Statement) for part in parts)
        if asked and len(sentences) == 1 and _ASSENT.fullmatch(sentence.text):
            parts.append(_whole(sentence, statement(asked[0].text, "Yes", parser)))
        elif reason := _reason_to_set_aside(sentence, sentence in governing):
            parts.append(Aside(sentence.start, sentence.end, sentence.text, reason))
        elif asked and is_first and _needs_question(sentence):
            parts.append(_whole(sentence, statement(asked[0].text, _plain(sentence.text), parser)))
        else:
            parts.extend(_statements(sentence))
    return parts


def _plain(text: str) -> str:
    return without_framing(_EMPHASIS.sub(r"\2", " ".join(citations.without_marks(text).split())))


def _parse(sentence: Sentence) -> Node | None:
    return sentence.discourse.parser.parse(_plain(sentence.text))


def _reason_to_set_aside(sentence: Sentence, governs: bool) -> str | None:
    if reason := aside(citations.without_marks(sentence.text)):
        return reason
    if not governs:
        return None
    if _leads_in(sentence) and only_announces(sentence.text):
        return "introduction"
    # The words of these are checked as part of the items and rows under them.
    if sentence.block.kind == "header" or _is_completed(sentence):
        return "heading"
    is_title = sentence.block.kind == "heading" or _leads_in(sentence)
    has_figure = any(word.isdigit() for word in sentence.words)
    # The parser takes the verb of a headline for a noun: "Acme ships to Peru".
    has_verb = any(map(_may_be_finite, sentence.words[1:-1]))
    is_label = is_question(sentence) or (_is_phrase(sentence) and not (has_figure or has_verb))
    return "heading" if is_title and is_label else None


def _may_be_finite(word: str) -> bool:
    stems = {word.removesuffix(ending) for ending in ("s", "es", "ed", "d")} - {word}
    return any(sense.count for each in stems for sense in lexicon.common_senses(each, "v"))


def _leads_in(sentence: Sentence) -> bool:
    return sentence.text.rstrip("*_").endswith(":")


def _is_phrase(sentence: Sentence) -> bool:
    """Whether it is neither a statement nor an instruction."""
    root = _parse(sentence)
    if not root or is_well_formed(root):
        return False
    has_clause = any(node.dep in SUBJECTS for node in root.nodes) and len(root.nodes) > 8
    is_order = root.tag in ("VB", "VBP") and root.nodes[0].tag != "TO"
    return not (has_clause or is_order)


def _is_completed(lead_in: Sentence) -> bool:
    """Whether the items under a lead-in are the rest of its sentence."""
    (first,) = lead_in.discourse.sentences[lead_in.index + 1 : lead_in.index + 2] or [lead_in]
    if not _leads_in(lead_in) or first.block.kind != "item":
        return False
    is_qualifying = not _QUALIFYING.isdisjoint(lead_in.words)
    return is_qualifying or (
        not only_announces(lead_in.text) and (lead_in.words[-1] in _UNFINISHED or _is_phrase(first))
    )


def _needs_question(sentence: Sentence) -> bool:
    text, parser = _plain(sentence.text), sentence.discourse.parser
    return not sentence.governors and bool(_REPLY.match(text) or is_short_answer(text, parser))


def _whole(sentence: Sentence, text: str) -> Statement:
    return Statement(sentence.start, sentence.end, text, citations.cited_by(sentence))


def _statements(sentence: Sentence) -> Iterator[Statement]:
    if sentence.block.kind == "row":
        yield _whole(sentence, _plain(row_in_words(sentence.governors[0].text, sentence.text)))
        return
    lead = _lead(sentence)
    if len(sentence.text) > _MAX_CHARACTERS:
        spans = [piece.span() for piece in _PIECE.finditer(sentence.text)]
        texts = [sentence.text[start:end] for start, end in spans]
    else:
        found = commitments(sentence.text, None if lead else sentence.root)
        spans = [(each.start, each.end) for each in found]
        texts = [each.text(sentence.text) if found[1:] else sentence.text for each in found]
    cited = citations.cited_by(sentence)
    for (start, end), text in zip(spans, texts, strict=True):
        claim = f"{lead} {_plain(_resolved(sentence, text))}".strip()
        yield Statement(sentence.start + start, sentence.start + end, claim, cited)


def _lead(sentence: Sentence) -> str:
    """The words above a list item that it completes, or that say what it is about."""
    above = sentence.governors[:1]
    if not above or aside(above[0].text) or sentence.start != sentence.block.start:
        return ""
    words = _plain(above[0].text).rstrip(":.")
    if _is_completed(above[0]) or _is_phrase(sentence):
        return f"{words}:"
    return f"{words}:" if WORDS["disowning"] & set(above[0].words) else ""


def _resolved(sentence: Sentence, text: str) -> str:
    """With its first pronoun replaced, if that reaches back into an earlier sentence."""
    nodes = sentence.root.nodes if sentence.root else ()
    pronoun = next((node for node in nodes if node.is_pronoun and node.offset >= 0), None)
    found = antecedent(sentence, pronoun) if pronoun else None
    if not (pronoun and found) or set(found.mention.words) & set(sentence.words):
        return text
    # After a name or a subject of its own, the pronoun may well stand for that.
    is_first = not any(n.is_name or n.dep in SUBJECTS for n in nodes[: nodes.index(pronoun)])
    written = re.search(rf"\b{re.escape(pronoun.word)}\b(?!['’])", text, re.IGNORECASE)
    if not (written and (is_first or found.sure)):
        return text
    name = english.phrase(found.mention.phrase)
    if pronoun.tag == "PRP$":
        name += "'" if found.mention.is_plural and name.endswith("s") else "'s"
    name = name if written.start() else name[:1].upper() + name[1:]
    return text[: written.start()] + name + text[written.end() :]
