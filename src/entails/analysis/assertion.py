"""Whether a sentence is asserted, and so may be the premise of a proof."""

import re

from entails.analysis.discourse import Sentence
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import form_of
from entails.knowledge.wordlists import WORDS

_REFERS_BACK = frozenset(("above", "foregoing", "preceding", "previous", "following", "below"))
_NEAR = 2  # sentences
_QUESTION = re.compile(r"""\?[!?"'”’)\s]*$""")


def is_question(sentence: Sentence) -> bool:
    return bool(_QUESTION.search(sentence.text))


def doubt(sentence: Sentence) -> str | None:
    """Why the text may not stand behind this sentence, or None if it plainly does."""
    if is_question(sentence):
        return "it is a question"
    if sentence.starts_in_quotation or (sentence.root and sentence.root.quoted):
        return "it is inside a quotation"
    if sentence.text.startswith((">", "~~", "'", "‘")):
        return "it is quoted or struck out"
    if sentence.governors:
        return f"it stands under “{sentence.governors[0].text}”"
    if sentence.block.kind == "heading" or sentence.text.endswith(":"):
        return "it only introduces what follows"
    for other in sentence.discourse.sentences:
        if other.text != sentence.text and may_override(other, sentence):
            return f"it may be limited or taken back by “{other.text}”"
    return None


def may_override(other: Sentence, sentence: Sentence) -> bool:
    """Whether another sentence could be a retraction of this one, an exception or a denial."""
    words = set(other.words)
    shared = len(other.stems & sentence.stems)
    is_near = abs(other.index - sentence.index) <= _NEAR
    if words & WORDS["exceptions"]:
        return True
    if words & WORDS["retractions"] and (is_near or shared or words & _REFERS_BACK):
        return True
    differs_in_sign = bool(words & WORDS["negatives"]) != bool(
        set(sentence.words) & WORDS["negatives"]
    )
    # "Tenants may keep pets. Dogs are not allowed.", or just "It did not."
    is_rule = bool({"may", "can", "shall", "must", "all", "every", "any"} & set(sentence.words))
    is_reply = other.index == sentence.index + 1 and len(other.stems) <= 2
    return differs_in_sign and (is_rule or is_reply or shared >= min(2, len(sentence.stems)))


def is_well_formed(root: Node) -> bool:
    """Whether a parse looks like a statement. One that does not is probably wrong."""
    if not (root.is_verb and form_of(root).tense and root.child(*SUBJECTS, "expl")):
        return False
    if root.nodes[0].dep in ("aux", "auxpass", "mark") and root.nodes[0] in root.left:
        return False  # a question without its mark, or a subordinate clause on its own
    return all(map(_is_sound, root.nodes))


def _is_sound(node: Node) -> bool:
    if len(node.all(*SUBJECTS)) > 1 or len(node.all("dobj")) > 1 or len(node.all("det")) > 1:
        return False
    if node.dep == "dep" and node.is_verb:
        return False
    conjunct = node.child("conj")
    return not conjunct or bool(node.child("cc")) or conjunct.is_set_off or ";" in conjunct.opens
