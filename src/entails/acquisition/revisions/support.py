"""What the lexicon has to say of a rule, where the model is known to be lenient."""

from itertools import product

from rapidfuzz.fuzz import ratio

from entails.analysis.patterns import base_forms
from entails.knowledge import lexicon
from entails.knowledge.rules import is_variable
from entails.knowledge.wordlists import WORDS

_PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
# WordNet has no prepositions or conjunctions.
_OPPOSITES = [
    set(pair.split("/"))
    for pair in """before/after prior/after before/following above/below over/under for/against
    inside/outside within/outside since/until because/despite because/although""".split()  # noqa: SIM905
]
_ALIKE = 65  # percent of their letters


def wording(pattern: str) -> str:
    return " ".join(item for item in pattern.split() if not is_variable(item))


def are_opposed(one: str, other: str) -> bool:
    ours, theirs = (
        {f for word in wording(p).split() for f in base_forms(word)} for p in (one, other)
    )
    return any(
        {first, second} in _OPPOSITES or any(lexicon.opposition(first, second, p) for p in "nvar")
        for first, second in product(ours - theirs, theirs - ours)
    )


def link(narrow: str, broad: str, kind: str) -> lexicon.Link | None:
    """Between two wordings, as synonyms or from a kind to its class."""
    return lexicon.containment(narrow, broad, _PARTS_OF_SPEECH.get(kind.split()[0], ""))


def is_suspect(one: str, other: str, kind: str, frequency: int) -> bool:
    """Whether the model would pass two wordings whatever they meant."""
    if link(one, other, kind) or link(other, one, kind):
        return False
    ours, theirs = one.split(), other.split()
    if kind == "preposition" and (one in WORDS["function"] or other in WORDS["function"]):
        return True  # "in" and "by" mean what their context makes them mean
    turns_on_small_word = (
        kind in ("adverb", "conjunction")
        or (kind == "preposition" and len(ours) == len(theirs) == 1)
        or (kind == "participle" and ours[-1] != theirs[-1] and min(len(ours), len(theirs)) > 1)
    )
    if turns_on_small_word and frequency < 2:
        return True
    return kind != "preposition" and any(_is_variant(*pair) for pair in product(ours, theirs))


def _is_variant(one: str, other: str) -> bool:
    """ "collective" for "collectivist" puts a word right, but an eco-anarchism is an anarchism."""
    is_part = one == other or one.endswith(f"-{other}") or other.endswith(f"-{one}")
    return not is_part and min(len(one), len(other)) > 3 and ratio(one, other) >= _ALIKE
