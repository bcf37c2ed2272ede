"""Signs that a sentence would not read well. The components answer only for its truth."""

import re
from itertools import pairwise

from entails.analysis import english
from entails.analysis.assertion import is_well_formed
from entails.analysis.parser import cleaned
from entails.analysis.tree import Node
from entails.analysis.verbs import form_of

MAX_WORDS = 40  # the parse of a longer sentence is seldom right throughout
_MAX_LIGHT_WORDS = 8
_MARKS = re.compile(r'[,;:()\[\]"?…]|\.\.')
_PIECES = re.compile(r"[\w$£€%'-]+")


def is_workable(text: str, root: Node) -> bool:
    """Whether the parse looks right, and can be written out again with nothing lost."""
    if len(root.nodes) > MAX_WORDS or not is_well_formed(root):
        return False
    if any(node.dep in ("dep", "meta") for node in root.nodes):
        return False  # the parser could not place a word
    given, written = cleaned(text)[0].lower(), english.sentence(root).lower()
    # Contractions are written out in full.
    words = {each for each in _PIECES.findall(given) if "'" not in each and each.strip("-")}
    is_whole = words - {"cannot"} <= set(_PIECES.findall(written))
    return is_whole and _MARKS.findall(given) == _MARKS.findall(written)


def is_fluent(root: Node) -> bool:
    if not is_well_formed(root) or any(map(_has_stray_mark, root.nodes)):
        return False
    return all(one.form != other.form for one, other in pairwise(root.nodes))


def is_light(phrase: Node) -> bool:
    """Whether a phrase is short and plain enough to be moved."""
    has_clause = any(node.is_verb and node.dep != "amod" for node in phrase.nodes)
    return len(phrase.nodes) <= _MAX_LIGHT_WORDS and not (has_clause or has_marks(phrase))


def has_marks(phrase: Node) -> bool:
    return any(node.opens or node.closes or node.quoted for node in phrase.nodes)


def is_clause(node: Node) -> bool:
    """Whether it has a subject and a finite verb of its own."""
    return node.is_verb and bool(node.subject and form_of(node).tense)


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
