"""What a short reply says, before it is put into its question."""

import re

from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.inversion import AUXILIARIES, SUBORDINATORS
from entails.analysis.sentences import sentence_spans

ANY_AUXILIARY = "|".join(AUXILIARIES)
_PRO_CLAUSE = rf"(?:i|you|he|she|it|we|they|there) (?:{ANY_AUXILIARY})( not)?"
ECHO = re.compile(_PRO_CLAUSE, re.I)
POLAR = re.compile(
    r"(?:(?P<yes>yes|yeah|yep)|no|nope)"
    rf"(?:$| ?[,.;:!—–] ?| - | (?={_PRO_CLAUSE}$))(?P<remark>.*)",
    re.I,
)
_CLEFT = re.compile(r"(?:it|that|they|the answer) (?:is|was|are|were) (.+)", re.I)
NEGATIVE = re.compile(r"(?:not?|none|nobody|nothing|nowhere|never|neither)\b", re.I)
LINKED = re.compile(
    r"(?:(?:just|only|shortly|right) )?(?:in|on|at|by|to|from|for|since|until|before|after|during"
    r"|between|within|with|through|via|near|inside|outside|under|behind|when|while|once|because"
    r"|due|so|as|off|along|across|above|below|beside|beneath|throughout|into|upon)\s",
    re.I,
)
_CONTRACTIONS = (
    (r"\bcan(?:'t|not)\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"\b(who|what|when|where|why|how|it|that)'s(?= been| got)", r"\1 has"),
    (r"\b(who|what|when|where|why|how|it|that)'s|\b(what|where)s\b", r"\1\2 is"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
)


def is_short_answer(answer: str, parser: Parser) -> bool:
    """True for a phrase, or a bare yes or no, that means nothing without its question.

    False for a full sentence or an imperative.
    """
    text = expanded(plain(answer))
    polar = POLAR.fullmatch(text)
    text = polar["remark"] if polar else focus_of(text, parser)
    if (polar and not text) or ECHO.fullmatch(text):
        return True
    root = parser.parse(text)
    if not root or len(list(sentence_spans(text, 0, len(text)))) > 1:
        return False
    if root.nodes[0].form in ("to", *SUBORDINATORS) and "," not in text:
        return True
    if root.subject or root.child("expl"):
        return not (root.is_verb or root.tag == "MD")
    return not (root.tag == "VB" and root.children)


def plain(answer: str) -> str:
    text = " ".join(cleaned(answer)[0].split())
    return text if re.search(r"\.\w\.$", text) else text.rstrip(".! ")


def expanded(text: str) -> str:
    for short, full in _CONTRACTIONS:
        text = re.sub(short, full, text, flags=re.I)
    return text


def focus_of(answer: str, parser: Parser) -> str:
    """What is left of "It was Ann Lee" without the words that only point at the question."""
    cleft = _CLEFT.fullmatch(expanded(answer))
    root = cleft and parser.parse(cleft[1])
    if not cleft or not root or any(node.is_verb for node in root.nodes):
        return answer
    return cleft[1] if root.is_noun or root.tag in ("CD", "IN") else answer


def lowered(answer: str, parser: Parser) -> str:
    """Without the capital that it has only for opening the reply."""
    root = parser.parse(answer)
    first = answer.split()[0]
    if not root or root.nodes[0].is_name or not first.istitle() or first == "I":
        return answer
    is_name = root.nodes[0].word[0].isupper() and root.nodes[0].tag != "CD"
    return answer if is_name else answer[0].lower() + answer[1:]
