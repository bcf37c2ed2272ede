"""The type of answer that a question expects, and whether a phrase has it."""

from dataclasses import dataclass
from itertools import takewhile

from entails.analysis.figures.numbers import is_year
from entails.analysis.parsing.parser import Parser
from entails.analysis.patterns import base_forms, has_type
from entails.analysis.questions.inversion import AUXILIARIES, BE, Word, tagged
from entails.analysis.tree import Node
from entails.knowledge import lexicon

YES_OR_NO = "yes or no"
_BY_WORD = {"who": "person", "whom": "person", "whose": "person", "when": "time", "where": "place"}
_WH = (*_BY_WORD, "what", "which", "how", "why")
_SORTS = ("kind", "type", "sort", "style", "form", "variety")
# WordNet's first sense of these is not the one that is asked for.
_NOUNS = {
    **dict.fromkeys(("date", "time", "year", "day", "month", "century"), "time"),
    **dict.fromkeys(("place", "country", "state", "nation", "continent"), "place"),
    **dict.fromkeys(("number", "age", "population", "price", "cost", "revenue"), "number"),
    **dict.fromkeys(("height", "length", "weight", "speed", "size", "salary"), "number"),
}
_CLASSES = {"noun.person": "person", "noun.location": "place", "noun.quantity": "number"}
_FIGURES = ("CARDINAL", "QUANTITY", "MONEY", "PERCENT", "DATE", "TIME")
_NAMED = ("person", "organization", "place")


@dataclass(frozen=True)
class Expected:
    type: str | None = None
    noun: str | None = None  # "colour", in "What colour is it?"

    def is_met_by(self, node: Node) -> bool:
        match self.type:
            case "time":
                return has_type(node, "time") or is_year(node.word)
            case "number":
                return node.tag == "CD" or (node.entity in _FIGURES and bool(node.child("nummod")))
            case "person" | "organization" | "place":
                # A firm can do what a person does, and is a place to work or to study.
                is_body = node.entity == "ORG" and not self.noun
                is_name = node.is_name and (has_type(node, self.type) or is_body)
                return is_name or self._is_a_kind(node)
        return self._is_a_kind(node)

    def _is_a_kind(self, node: Node) -> bool:
        if self.noun in ("nationality", "religion", "language"):
            return node.entity in ("NORP", "LANGUAGE")
        is_word = node.pos in ("n", "a") and node.lemma != self.noun
        return bool(self.noun and is_word and lexicon.containment(node.lemma, self.noun, "n"))

    def clash(self, answer: str, parser: Parser) -> str | None:
        """Why the answer cannot be of this type. Only plain cases: the engine sees to the rest."""
        root = parser.parse(answer) if self.type else None
        head = root and (root.child("pobj") or root)
        if not head or head.is_verb:
            return None
        is_time = has_type(head, "time") or is_year(head.word)
        has_digit = any(map(str.isdigit, answer))
        is_figure = head.tag == "CD" or head.entity in _FIGURES
        if self.type in _NAMED and is_figure and (has_digit or not head.is_name):
            return f"It is a {'time' if is_time else 'number'}, and not {_a(self.type)}."
        is_bare = head is root or (root and root.form in ("in", "at", "near"))
        name = next((kind for kind in _NAMED if head.is_name and has_type(head, kind)), None)
        if self.type in ("time", "number") and name and is_bare and not has_digit:
            return f"It is a name, and not {_a(self.type)}."
        return None


def expected_by(question: str, parser: Parser) -> Expected:
    words = tagged(question.rstrip("?!. "), parser)
    at = next((at for at, word in enumerate(words) if _bare(word) in _WH), None)
    if words and words[0].form in AUXILIARIES:
        return Expected(None if any(word.form == "or" for word in words) else YES_OR_NO)
    if at is None:
        return Expected()
    wh, rest = _bare(words[at]), words[at + 1 :]
    if rest and wh == "how":
        is_scale = rest[0].form in ("many", "much") or rest[0].tag.startswith(("JJ", "RB"))
        return Expected("number" if is_scale else None)
    is_copular = wh != words[at].form or bool(rest and rest[0].form in BE)
    rest = rest[1:] if is_copular and wh == words[at].form else rest
    if wh == "who" and is_copular and all(word.text[0].isupper() for word in rest):
        return Expected()  # "Who was Ada Lovelace?" asks for a description
    if wh not in ("what", "which"):
        return Expected(_BY_WORD.get(wh))
    is_definite = any(word.form == "the" or word.form.endswith(("'s", "s'")) for word in rest)
    return Expected() if is_copular and not is_definite else _by_noun_phrase(rest)


def expected_of(noun: str) -> Expected:
    """For "Which city…?", or a slot such as "city of birth"."""
    lemma = min(base_forms(noun), key=lambda form: (not lexicon.kind(form, "n"), len(form), form))
    kind = _NOUNS.get(lemma) or _CLASSES.get(lexicon.kind(lemma, "n"))
    is_body = not kind and lexicon.containment(lemma, "organization", "n")
    return Expected("organization" if is_body else kind, lemma)


def _by_noun_phrase(words: list[Word]) -> Expected:
    if len(words) > 2 and words[0].form in _SORTS and words[1].form == "of":
        return Expected(None, _by_noun_phrase(words[2:]).noun)
    opening = list(takewhile(lambda w: w.tag.startswith(("NN", "JJ", "DT", "CC", "PRP$")), words))
    last = opening[-1] if opening else None
    is_common = last and last.tag in ("NN", "NNS") and last.text.islower()
    ends_in_preposition = bool(words) and words[-1].tag in ("IN", "VBN", "VBG")
    is_subject = ends_in_preposition and words[0].form == "the"  # "What is the city known for?"
    return expected_of(last.form) if last and is_common and not is_subject else Expected()


def _bare(word: Word) -> str:
    return word.form.removesuffix("'s")


def _a(noun: str | None) -> str:
    return f"an {noun}" if noun == "organization" else f"a {noun}"
