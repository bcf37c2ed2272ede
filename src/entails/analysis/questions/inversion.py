"""The words of a question, put back in the order of a statement.

The parser has seen few questions, and reads "did the plant open" as a noun and an adjective. So
each place where the subject might end is tried, and the parser judges the resulting statement.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from entails.analysis.english import inflect
from entails.analysis.parsing.parser import Parser

BE = ("am", "is", "are", "was", "were")
_DO = {"do": "VB", "does": "VBZ", "did": "VBD"}
_HAVE = ("have", "has", "had")
_MODALS = ("can", "could", "may", "might", "must", "shall", "should", "will", "would")
AUXILIARIES = (*BE, *_DO, *_HAVE, *_MODALS)
_PRONOUNS = ("i", "you", "he", "she", "it", "we", "they", "there")
_CANNOT_END_SUBJECT = ("IN", "TO", "CC", "PRP$", "MD", "WDT", "WP")
_PARTICIPLES = ("VBN", "VBD")  # the tagger confuses the two
_CERTAIN = 5
_ARTICLES = ("a", "an", "the")
SUBORDINATORS = ("if", "when", "because", "unless", "while", "although")
_OBJECT_BEFORE_TO = ("ask", "tell", "order", "persuade", "invite", "allow", "urge", "hire", "use")
_TWO_OBJECTS = ("give", "send", "tell", "offer", "pay", "owe", "charge", "cost", "take", "call")
_TIME_OPENERS = ("last", "next", "this", "each", "every", "yesterday", "today", "tomorrow")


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
        """The statement, with the tense of "do" moved to its verb where it can be."""
        rest = [Word(negation, "RB")] * bool(negation) + self.predicate
        # In "did buy and sell", the one auxiliary gives both verbs their tense.
        is_shared = "CC VB " in "".join(f"{word.tag} " for word in rest)
        if self.auxiliary not in _DO or rest[0].form == "not" or is_shared:
            return [*self.subject, Word(self.auxiliary, "AUX"), *rest]
        at = next(at for at, word in enumerate(rest) if word.tag == "VB")
        tag = _DO[self.auxiliary]
        return [*self.subject, *rest[:at], Word(inflect(rest[at].form, tag), tag), *rest[at + 1 :]]


def uninverted(words: list[Word], parser: Parser, complete: bool = True) -> Clause | None:
    """The clause that opens with an auxiliary. Unless it is `complete`, "be" may end it."""
    auxiliary, rest = words[0].form, words[1:]
    if len(rest) > 1 and rest[0].form == "not":
        clause = uninverted([words[0], *rest[1:]], parser, complete)
        return clause and Clause(clause.subject, auxiliary, [rest[0], *clause.predicate])
    if auxiliary not in AUXILIARIES or not rest:
        return None
    options = sorted(_splits(auxiliary, rest, complete), key=lambda option: -option[0])
    for rank, clause in options:
        if rank == _CERTAIN or _reads_well(clause, parser):
            return clause
    if auxiliary in BE and not complete:
        end = end_of_clause(rest)
        is_relative = any(word.form in ("that", "which", "who") for word in rest)
        end -= end > 1 and rest[end - 1].tag == "IN" and not is_relative
        return Clause(rest[:end], auxiliary, rest[end:])
    return options[0][1] if len(options) == 1 and auxiliary not in BE else None


def _splits(auxiliary: str, words: list[Word], complete: bool) -> Iterator[tuple[int, Clause]]:
    """Each way to divide the words into subject and predicate, with a rank for its likelihood."""
    is_pronoun = words[0].form in _PRONOUNS
    for at in range(1, min(end_of_clause(words), 2 if is_pronoun else len(words))):
        last, after = words[at - 1], words[at:]
        if last.tag in _CANNOT_END_SUBJECT or last.form in _ARTICLES or last.form.endswith("'s"):
            continue
        if at > 1 and (last.tag == "RB" or last.form in AUXILIARIES):
            continue
        start = next((n for n, word in enumerate(after) if not _is_adverb(word)), 0)
        head = after[start]
        if auxiliary in (*BE, *_HAVE):
            rank = _rank_as_predicate(after[start:], auxiliary, complete)
        elif head.tag == "VB" or _is_infinitive(head):
            rank = 3 if head.tag in ("VB", "VBP") else 2 if len(after) == 1 and not complete else 1
            after[start] = Word(head.text, "VB")
        else:
            continue
        # No other reading of "was the film released" leaves a verb for the question to be about.
        ends_in_participle = len(after) == 1 and head.tag in _PARTICIPLES
        if is_pronoun or ends_in_participle or rank:
            rank = _CERTAIN if is_pronoun or ends_in_participle else rank
            yield rank, Clause(words[:at], auxiliary, after)


def _is_adverb(word: Word) -> bool:
    return word.tag == "RB" and (word.form in ("still", "even") or not _is_infinitive(word))


def _is_infinitive(word: Word) -> bool:
    from lemminflect import getAllLemmas  # slow to import

    return word.text.islower() and word.form in getAllLemmas(word.form).get("VERB", ())


def _rank_as_predicate(words: list[Word], auxiliary: str, complete: bool) -> int:
    """How likely these words are to be all that follows "be" or "have"; 0 if they cannot be."""
    head = words[0]
    if head.tag in (*_PARTICIPLES, "VBG") or head.form == "been":
        return 4
    if auxiliary in _HAVE or head.form == "of":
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
    if not root or not root.is_verb or not root.subject:
        return False
    before = [node for node in root.nodes if 0 <= node.offset < len(subject)]
    return before == [node for node in root.subject.nodes if node.offset >= 0]


def end_of_clause(words: list[Word]) -> int:
    return next((at for at, w in enumerate(words) if at and w.form in SUBORDINATORS), len(words))


def stranded(words: list[Word]) -> int | None:
    """The place of a preposition that has lost its object to the front of the question."""
    words = words[: end_of_clause(words)]
    for at, word in enumerate(words):
        if word.tag in ("IN", "TO") and word.form not in ("out", "up", "as"):
            following = words[at + 1 : at + 2]
            if not following or following[0].form in ("in", "on", "at", "during", "last"):
                return at
    return len(words) - 1 if words[-1].form == "as" else None


def object_gap(words: list[Word], start: int) -> int | None:
    """The place of the missing object, or of the missing subject of an embedded clause."""
    end = end_of_clause(words)
    verbs = [at for at in range(start, end) if words[at].tag.startswith(("VB", "MD"))]
    for at in verbs:
        verb, after = words[at], words[at + 1 : end]
        if not after:
            return end
        if verb.form.startswith(_OBJECT_BEFORE_TO) and after[0].form == "to":
            return at + 1
        if after[0].tag in ("MD", "VBD", "VBZ") and verb.form not in AUXILIARIES:
            return at + 1  # "said _ would resign"
        if after[0].tag == "RP":
            return at + 2
        takes_two = any(verb.form in _forms(lemma) for lemma in _TWO_OBJECTS)
        if takes_two and after[0].tag in ("NNP", "PRP", "DT") and at == verbs[-1]:
            return next(
                (n for n in range(at + 2, end) if words[n].form in ("in", "for", "on")), end
            )
        if (takes_two or verb.form == "be") and after[0].form == "to":
            return at + 1  # "takes _ to arrive"
    for at in reversed(verbs):
        if words[at + 1].tag in ("IN", "TO", "RB") or words[at + 1].form in _TIME_OPENERS:
            return at + 1
    return None


def _forms(verb: str) -> list[str]:
    return [inflect(verb, tag) for tag in ("VB", "VBZ", "VBD", "VBN")]
