"""Repairs to a parse before it becomes a tree: words that act as one are made one."""

from dataclasses import dataclass
from itertools import pairwise

from spacy.tokens import Doc

from entails.analysis.figures.numbers import BOUNDS, is_year, read_number
from entails.knowledge import lexicon
from entails.knowledge.wordlists import DETERMINERS, WORDS

_CONTRACTIONS = {"n't": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will"}
_CONTRACTIONS |= {"'re": "are", "'m": "am", "'ve": "have"}
_QUANTIFIERS = {words for entry in DETERMINERS.values() for words in entry.words} - set(BOUNDS)
_FIXED = {
    "no one": ("NN", ""),
    "no longer": ("RB", "advmod"),
    "of course": ("RB", "advmod"),
    "each other": ("PRP", ""),
    "one another": ("PRP", ""),
    "per cent": ("NN", ""),
}
_SUBORDINATORS = (
    "in case",
    "as long as",
    "as if",
    "whether or not",
    "even if",
    "only if",
    "provided that",
    "providing that",
    "on condition that",
)
_FIRST_WORDS = {words.split()[0] for words in (*_QUANTIFIERS, *_FIXED, *_SUBORDINATORS)}


@dataclass(eq=False)
class Draft:
    """A token whose place in the parse can still be changed."""

    word: str
    lemma: str
    tag: str
    dep: str
    entity: str
    start: int
    end: int
    head: "Draft | None" = None

    @property
    def is_punctuation(self) -> bool:
        return self.tag != "POS" and _MARKS.issuperset(self.word)


_MARKS = frozenset(".,;:!?\"'`“”‘’()[]{}-–—…*_")


def drafts(doc: Doc) -> list[Draft]:
    tokens = [
        Draft(t.text, t.lemma_.lower(), t.tag_, t.dep_, t.ent_type_, t.idx, t.idx + len(t))
        for t in doc
    ]
    for token, draft in zip(doc, tokens, strict=True):
        draft.head = None if token.head.i == token.i else tokens[token.head.i]
        _expand_contraction(draft)
        if draft.dep in ("amod", "compound") and token.like_num and token.head.tag_ == "NNS":
            is_count = token.is_alpha and read_number(token.lower_) is not None
            draft.tag, draft.dep = ("CD", "nummod") if is_count else (draft.tag, draft.dep)
        if draft.word == "need" and draft.dep == "aux":
            draft.tag = "MD"
        if draft.tag == "VBG" and draft.dep == "pobj" and not any(token.lefts):
            draft.dep = "pcomp"
        if (
            draft.lemma == "half"
            and token.i
            and doc[token.i - 1].lower_ in ("most", "least", "than")
        ):
            draft.tag, draft.dep = (
                "CD",
                "nummod" if token.head.i > token.i and token.head.tag_[0] == "N" else draft.dep,
            )
        if draft.tag in ("VBG", "VBD", "VBN") and draft.lemma.endswith("e"):
            draft.lemma = lexicon.commoner_verb(draft.lemma, draft.word.lower())
    _join_hyphenated(tokens)
    _join_fixed_phrases(tokens)
    _join_numbers(tokens)
    _join_quantifiers(tokens)
    _mark_dates(tokens)
    return tokens


def _expand_contraction(token: Draft) -> None:
    lower = token.word.lower()
    if lower == "'s" and token.tag == "VBZ":
        token.word = "has" if token.lemma == "have" else "is"
        token.lemma = "have" if token.lemma == "have" else "be"
    elif lower in _CONTRACTIONS and (token.tag[:2] in ("MD", "VB") or lower == "n't"):
        token.word = _CONTRACTIONS[lower]
        token.lemma = "be" if token.word in ("are", "am") else token.word


def _depth(token: Draft) -> int:
    depth = 0
    while token.head:
        token, depth = token.head, depth + 1
    return depth


def _join(tokens: list[Draft], start: int, stop: int) -> Draft:
    """Make one token of a run. It takes the place of the run's highest token."""
    run = tokens[start:stop]
    top = min(reversed(run), key=_depth)
    prefix = "".join(
        token.word + " " * (token.end < following.start) for token, following in pairwise(run)
    )
    top.word, top.lemma = prefix + run[-1].word, prefix.lower() + run[-1].lemma
    top.start, top.end = run[0].start, run[-1].end
    for token in tokens:
        if token.head in run:
            token.head = top
    tokens[start:stop] = [top]
    return top


def _phrase(tokens: list[Draft], start: int, length: int) -> str:
    run = tokens[max(start, 0) : start + length]
    return " ".join(token.word.lower() for token in run) if len(run) == length else ""


def _join_hyphenated(tokens: list[Draft]) -> None:
    position = 1
    while position < len(tokens) - 1:
        before, token, after = tokens[position - 1 : position + 2]
        if token.word in "-/" and before.end == token.start and token.end == after.start:
            joined = _join(tokens, position - 1, position + 2)
            if joined.dep == "amod":
                joined.tag, joined.lemma = "JJ", joined.word.lower()
        else:
            position += 1


def _join_fixed_phrases(tokens: list[Draft]) -> None:
    for start in reversed(range(len(tokens))):
        if tokens[start].word.lower() not in _FIRST_WORDS:
            continue
        if (words := _phrase(tokens, start, 2)) in _FIXED:
            joined = _join(tokens, start, start + 2)
            joined.tag, joined.lemma = _FIXED[words][0], words
            joined.dep = (_FIXED[words][1] if joined.head else "") or joined.dep
        for words in _SUBORDINATORS:
            length = words.count(" ") + 1
            if _phrase(tokens, start, length) == words:
                _open_clause(tokens, start, length)


def _open_clause(tokens: list[Draft], start: int, length: int) -> None:
    """Make "in case" the mark of the clause after it, where the parser saw a preposition."""
    rest = tokens[start + length :]
    subject = next((token for token in rest[:8] if token.dep.startswith("nsubj")), None)
    verb = subject.head if subject else None
    if not verb or not verb.head or rest[0].word == "of":
        return
    mark = _join(tokens, start, start + length)
    if verb.head is mark:
        verb.head = mark.head
    if verb.head and not _dominates(mark, verb):
        mark.head, mark.dep, mark.tag, mark.lemma = verb, "mark", "IN", mark.word.lower()
        verb.dep = "ccomp" if verb.dep == "ccomp" and verb.start > verb.head.start else "advcl"


def _dominates(upper: Draft, lower: Draft | None) -> bool:
    while lower and lower is not upper:
        lower = lower.head
    return lower is upper


def _join_numbers(tokens: list[Draft]) -> None:
    """ "more than $3.5 million" becomes one word."""
    stop = len(tokens)
    while stop > 0:
        start = stop - 1
        if tokens[start].tag == "CD":
            noun = tokens[start].head if tokens[start].dep == "nummod" else None
            while start and _continues_number(tokens[start - 1], tokens[start]):
                start -= 1
            is_count = noun and noun.tag == "NNS"  # "nearly 2000 projects"
            if is_count or not is_year(_phrase(tokens, start, stop - start)):
                start -= next((n for n in (3, 2, 1) if _is_bound(tokens, start - n, n)), 0)
            if stop - start > 1:
                counts = noun and noun not in tokens[start:stop]
                number = _join(tokens, start, stop)
                number.tag, number.lemma = "CD", number.word.lower()
                if counts and not _dominates(number, noun):
                    number.head, number.dep = noun, "nummod"
        stop = start


def _continues_number(before: Draft, token: Draft) -> bool:
    if before.tag == "$" or (before.word in ("-", "−") and before.end == token.start):
        return True
    return (
        token.word.isalpha()
        and (before.tag == "CD" or before.dep == "quantmod")
        and (before.tag == "CD" or before.word.lower() == "a")
    )


def _is_bound(tokens: list[Draft], start: int, length: int) -> bool:
    if start < 0 or _phrase(tokens, start, length) not in BOUNDS:
        return False
    return length > 1 or tokens[start].dep != "prep"  # "jumped over two fences" has no bound


def _join_quantifiers(tokens: list[Draft]) -> None:
    """ "a lot of", "not every" and "three of" become the determiner of the noun they count."""
    start = 0
    while start < len(tokens):
        may_open = tokens[start].word.lower() in _FIRST_WORDS or tokens[start].tag == "CD"
        for length in (4, 3, 2, 1) if may_open else ():
            words = _phrase(tokens, start, length)
            counted = length == 2 and tokens[start].tag == "CD" and words.endswith(" of")
            if (words in _QUANTIFIERS or counted) and _make_determiner(tokens, start, length):
                break
        start += 1


def _make_determiner(tokens: list[Draft], start: int, length: int) -> bool:
    run = tokens[start : start + length]
    last = run[-1]
    partitive = last.word.lower() == "of"
    if partitive:
        noun = next((t for t in tokens if t.head is last and t.dep == "pobj"), None)
        if last.head not in run:
            return False
    else:
        noun = last.head if last.dep in ("det", "predet", "amod", "nummod") else None
        after_article = start and tokens[start - 1].dep in ("det", "poss", "predet")
        if (after_article and last.dep != "det") or _phrase(tokens, start, length) == "a little":
            return False
        if last.word.lower() == "little" and noun and (noun.tag != "NN" or last.word != "little"):
            return False  # "little girls" are not few
    if not noun or noun.start < last.start or (run[0].dep == "neg" and start):
        return False
    determiner = _join(tokens, start, start + length)
    if _dominates(determiner, noun):
        noun.head, noun.dep = determiner.head, determiner.dep
    for token in tokens:
        if token.head is determiner:
            token.head = noun
    determiner.head, determiner.tag, determiner.lemma = noun, "DT", determiner.word.lower()
    determiner.dep = "predet" if partitive or last.dep == "predet" else "det"
    return True


def _mark_dates(tokens: list[Draft]) -> None:
    """The numbers in "the 2007 prize", "March 3" and "Apollo 11" name, and do not count."""
    for token in tokens:
        head = token.head
        if token.dep == "nummod" and head:
            names = head.start < token.start or head.lemma in WORDS["months"]
            dated = is_year(token.word) and (token.entity != "CARDINAL" or head.tag != "NNS")
            if names or dated:
                token.dep = "nmod"
