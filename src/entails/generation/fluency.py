"""Signs that a sentence would not read well. The components answer only for its truth."""

import re
from itertools import groupby, pairwise

from entails.analysis import english
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.soundness import is_well_formed
from entails.analysis.tree import Node
from entails.analysis.verbs import agree, form_of
from entails.knowledge.wordlists import WORDS
from entails.knowledge.wordnet import wordnet

MAX_WORDS = 35  # the parse of a longer sentence is seldom right throughout
_MIN_UNPUNCTUATED = 4
_MAX_LIGHT_WORDS = 8
_MARKS = re.compile(r'[,;:()\[\]"?!…]|\.\.')
_PIECES = re.compile(r"[\w$£€%'-]+")


def is_workable(text: str, root: Node) -> bool:
    """Whether it is an edited sentence whose parse looks right, and can be written out again."""
    if not is_well_formed(root) or text[0].islower():
        return False
    if len(root.nodes) < _MIN_UNPUNCTUATED and not text.endswith("."):
        return False  # a title: "Quarterly results"
    return not _looks_misparsed(root) and _is_written_whole(cleaned(text)[0].lower(), root)


def is_fluent(before: Node, after: Node) -> bool:
    if not is_well_formed(after) or any(map(_has_stray_mark, after.nodes)):
        return False
    if _quotations(after) > _quotations(before) or after.nodes[0].tag in ("WP", "WDT"):
        return False
    return all(one.form != other.form for one, other in pairwise(after.nodes))


def is_light(phrase: Node) -> bool:
    """Whether a phrase is short and plain enough to be moved."""
    has_clause = any(node.is_verb and node.dep != "amod" for node in phrase.nodes)
    return len(phrase.nodes) <= _MAX_LIGHT_WORDS and not (has_clause or has_marks(phrase))


def has_marks(phrase: Node) -> bool:
    return any(node.opens or node.closes or node.quoted for node in phrase.nodes)


def is_clause(node: Node) -> bool:
    """Whether it has a subject and a finite verb of its own."""
    return node.is_verb and bool(node.subject and form_of(node).tense)


def _looks_misparsed(root: Node) -> bool:
    if any(node.dep in ("dep", "meta", "intj") for node in root.nodes):
        return True
    # The parser joins what stands around these marks in almost any way.
    if any(mark in node.opens + node.closes for node in root.nodes for mark in ";:—"):
        return True
    first = root.nodes[0]
    if (
        first.is_name
        and not first.entity
        and any(s.lemma.islower() for s in wordnet().senses(first.lemma, "n")[:1])
    ):
        return True  # a common word, which would keep its capital when it is moved
    is_spliced = root.lemma not in WORDS["speech"] and root.child("ccomp") in root.left
    is_cut_off = root.nodes[-1].tag in ("IN", "CC", "TO")
    agrees = [node.word for node in agree(root).nodes] == [node.word for node in root.nodes]
    return is_spliced or is_cut_off or not agrees


def _is_written_whole(given: str, root: Node) -> bool:
    written = english.sentence(root).lower()
    # Contractions are written out in full.
    words = {each for each in _PIECES.findall(given) if "'" not in each and each.strip("-")}
    is_whole = words - {"cannot"} <= set(_PIECES.findall(written))
    return is_whole and _MARKS.findall(given) == _MARKS.findall(written)


def _quotations(root: Node) -> int:
    return sum(is_quoted for is_quoted, _ in groupby(node.quoted for node in root.nodes))


def _has_stray_mark(head: Node) -> bool:
    """ "A big, ball", and "The firm, grew"."""
    last = head.left[-1] if head.left else None
    if head.is_noun and last and "," in last.closes:
        return True
    subject = head.subject
    if not subject or subject not in head.left:
        return False
    start = head.left.index(subject)
    between = (node for child in head.left[start:] for node in child.nodes)
    commas = sum((node.opens + node.closes).count(",") for node in between)
    return commas == 1 and not any(node.dep in ("conj", "amod") for node in subject.nodes)
