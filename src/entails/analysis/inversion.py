"""The words of a question, put back in the order of a statement.

The parser has seen few questions, and reads "did the plant open" as a noun and an adjective. So
each place where the subject might end is tried, and the parser judges the resulting statement.
"""

import re
from dataclasses import dataclass

from entails.analysis.english import inflect
from entails.analysis.parser import Parser
from entails.analysis.tree import Node

BE = ("am", "is", "are", "was", "were")
_DO = {"do": "VB", "does": "VBZ", "did": "VBD"}
_HAVE = ("have", "has", "had")
_MODALS = ("can", "could", "may", "might", "must", "shall", "should", "will", "would")
AUXILIARIES = (*BE, *_DO, *_HAVE, *_MODALS)
_PRONOUNS = ("i", "you", "he", "she", "it", "we", "they", "there")
_CANNOT_END_SUBJECT = ("IN", "TO", "CC", "PRP$", "MD", "WDT", "WP")
_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    tag: str = ""

    @property
    def form(self) -> str:
        return self.text.lower().rstrip(",")


def tagged(text: str, parser: Parser) -> list[Word]:
    """The words as they were typed: a tree merges some, and forgets some punctuation."""
    root = parser.parse(f"{text}?")
    if not root:
        return []
    tags = {node.offset: node.tag for node in root.nodes}
    return [
        Word(word.group(), next((tags[at] for at in range(*word.span()) if at in tags), ""))
        for word in re.finditer(r"\S+", text)
    ]


def written(words: list[Word]) -> str:
    return " ".join(word.text for word in words if word.text)


@dataclass(frozen=True, slots=True)
class Clause:
    subject: list[Word]
    auxiliary: str
    predicate: list[Word]

    def words(self, negation: str = "") -> list[Word]:
        rest = [Word(negation, "RB")] * bool(negation) + self.predicate
        if self.auxiliary not in _DO or rest[0].form == "not":
            return [*self.subject, Word(self.auxiliary, "MD"), *rest]
        if any(word.tag == "CC" for word in rest) and re.search(
            r"\b(CC|RB) VB\b", " ".join(word.tag for word in rest[1:])
        ):  # "did buy and sell": the one auxiliary gives both verbs their tense
            return [*self.subject, Word(self.auxiliary, "MD"), *rest]
        at = next(at for at, word in enumerate(rest) if word.tag == "VB")
        tag = _DO[self.auxiliary]
        return [*self.subject, *rest[:at], Word(inflect(rest[at].form, tag), tag), *rest[at + 1 :]]


def uninverted(words: list[Word], parser: Parser, complete: bool = True) -> Clause | None:
    """The clause that opens with an auxiliary. Unless it is `complete`, "be" may end it."""
    auxiliary, rest = words[0].form, words[1:]
    takes_infinitive = auxiliary in (*_DO, *_MODALS)
    options = []
    for at in range(1, len(rest)):
        last, after = rest[at - 1], rest[at:]
        if last.tag in _CANNOT_END_SUBJECT or last.form in _ARTICLES or last.form.endswith("'s"):
            continue
        if at > 1 and (last.tag == "RB" or rest[0].form in _PRONOUNS):
            continue
        start = next((n for n, word in enumerate(after[:-1]) if word.tag != "RB"), len(after) - 1)
        if takes_infinitive and after[0].tag == "RB" and _is_infinitive(after[0]):
            start = start if after[start].tag == "VB" else 0
        head = after[start]
        if takes_infinitive and (head.tag == "VB" or _is_infinitive(head)):
            rank = 2 if head.tag in ("VB", "VBP") else 1
            after[start] = Word(head.text, "VB")
        elif not takes_infinitive and head.form != "of":
            rank = _rank_as_predicate(after[start:], auxiliary, complete)
        else:
            continue
        if rank or rest[0].form in _PRONOUNS:
            options.append((rank, Clause(rest[:at], auxiliary, after)))
    options.sort(key=lambda option: -option[0])
    for _, clause in options:
        if (takes_infinitive and len(options) == 1) or _reads_well(clause, parser):
            return clause
    return Clause(rest, auxiliary, []) if rest and auxiliary in BE and not complete else None


def _is_infinitive(word: Word) -> bool:
    from lemminflect import getAllLemmas  # slow to import

    return word.text.islower() and word.form in getAllLemmas(word.form).get("VERB", ())


def _rank_as_predicate(words: list[Word], auxiliary: str, complete: bool) -> int:
    """How likely these words are to be all that follows "be" or "have"; 0 if they cannot be."""
    head = words[0]
    if head.tag in ("VBN", "VBD", "VBG") or head.form == "been":
        return 4
    if auxiliary in _HAVE:
        return 0
    if head.tag.startswith("JJ") and not (words[1:] and words[1].tag.startswith(("NN", "JJ"))):
        return 3
    if not complete:
        return 0
    return 2 if head.tag == "DT" or len(words) == 1 else 1


def _reads_well(clause: Clause, parser: Parser) -> bool:
    """Whether the parser, given the statement, finds the same subject."""
    subject = written(clause.subject)
    root = parser.parse(f"{subject} {clause.auxiliary} {written(clause.predicate)}")
    found: Node | None = root and (root.child("expl") or root.subject)
    if not root or not found or not root.is_verb:
        return False
    before = [node for node in root.nodes if 0 <= node.offset < len(subject)]
    return before == [node for node in found.nodes if node.offset >= 0]
