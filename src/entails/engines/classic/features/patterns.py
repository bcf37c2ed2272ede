"""The space of the subsequence kernel: Wang and Neumann's entailment patterns.

Two keywords of the hypothesis hang from a root by two spines, and so do their counterparts in the
text. A pattern is what differs between the spines, in closed-class symbols, and between the roots.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from entails.engines.classic.analysis import Word
from entails.engines.classic.word_alignment import WordAlignment
from entails.engines.classic.word_alignment.graph import WordGraph
from entails.engines.classic.word_alignment.words import content, is_negative, sort_of

_REACH = 3  # each keyword is paired with so many of those that follow it
_LONGEST_SPINE = 8
_LONGEST_SUBSEQUENCE = 3
_ROLES = {"nsubj": "SUBJ", "dobj": "OBJ", "attr": "PRED", "acomp": "PRED", "amod": "MOD"}


def entailment_patterns(alignment: WordAlignment, decay: float) -> dict[str, float]:
    """Empty where the hypothesis has no two keywords that are in the text."""
    found: dict[str, float] = {}
    for one, other in _keyword_pairs(alignment):
        for name, value in _pattern(alignment, one, other, decay):
            found[name] = found.get(name, 0.0) + value
    return found


def subsequences(symbols: Sequence[str], decay: float) -> Iterator[tuple[str, float]]:
    """Every symbol that one spans after its first, gaps included, costs `decay`."""
    for length in range(1, _LONGEST_SUBSEQUENCE + 1):
        for places in combinations(range(len(symbols)), length):
            yield " ".join(symbols[at] for at in places), decay ** (places[-1] - places[0])


def differences(one: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    """What is left of each without their common beginning and end."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    return one, other


def _keyword_pairs(alignment: WordAlignment) -> Iterator[tuple[Word, Word]]:
    for sentence in alignment.hypothesis.passage.sentences:
        keywords = [
            word
            for word in content(sentence.words)
            if word.node and word.node.is_noun and word.node.dep != "compound"
            if alignment.is_entailed(word)
        ]
        for at, word in enumerate(keywords):
            yield from ((word, other) for other in keywords[at + 1 : at + 1 + _REACH])


def _pattern(
    alignment: WordAlignment, one: Word, other: Word, decay: float
) -> Iterator[tuple[str, float]]:
    text, hypothesis = alignment.text, alignment.hypothesis
    sources = alignment.matches[one].source, alignment.matches[other].source
    text_root, text_spines = _skeleton(text, *sources)
    root, spines = _skeleton(hypothesis, one, other)
    for side, *pair in zip(("left", "right"), text_spines, spines, strict=True):
        said, claimed = differences(*pair)
        if not (said or claimed):
            yield f"{side} spines agree", 1.0
        for passage, symbols in (("T", said), ("H", claimed)):
            for name, value in subsequences(symbols, decay):
                yield f"{side} spine of {passage} has {name}", value
        for pairing in product(said, claimed):  # the collocation kernel
            yield "{} in T for {} in H".format(*pairing), decay
    if not (root and text_root):
        yield "keywords in different sentences", 1.0
        return
    match = alignment.matches.get(root)
    if match and match.source is text_root:
        yield f"roots: {'agree' if match.entails else match.resource}", 1.0
    else:
        yield f"roots: {'agree' if root.lemma == text_root.lemma else 'differ'}", 1.0
    if any(map(is_negative, text.children(text_root))) != any(
        map(is_negative, hypothesis.children(root))
    ):
        yield "one root is negated", 1.0
    if [spine[-1:] for spine in spines] == [spine[-1:] for spine in text_spines]:
        yield "relations to the root agree", 1.0


def _skeleton(graph: WordGraph, one: Word, other: Word) -> tuple[Word | None, list[list[str]]]:
    """The lowest word over both, and the symbols on the way up to it from each."""
    ways = graph.lineage(one), graph.lineage(other)
    root = next((word for word in ways[0] if word in ways[1]), None)
    spines = [way[: way.index(root)] if root else way for way in ways]
    return root, [
        [symbol for word in spine for symbol in _symbols(graph, word)][:_LONGEST_SPINE]
        for spine in spines
    ]


def _symbols(graph: WordGraph, word: Word) -> Iterator[str]:
    if any(map(is_negative, graph.children(word))):
        yield "NOT"
    if word.node and word.node.is_preposition:
        if word.node.dep != "agent":
            yield "PREP"
    elif word.node and word.node.dep in ("conj", "appos"):
        yield word.node.dep.upper()
    else:
        yield _ROLES.get(graph.role(word), "V" if sort_of(word) == "verb" else "N")
