"""A tree back into written English."""

import re
from functools import lru_cache

from entails.analysis.tree import Node

_VOWEL_SOUND = re.compile(
    r"(?!uni[^nm]|unanim|u[bgrstv][aeiou]|uk|eu|ewe|one\b|once)[aeiou]|hour|honest|hono|heir|8|1[18]\b",
    re.IGNORECASE,
)


def sentence(root: Node) -> str:
    text = phrase(root)
    first = 1 if text.startswith('"') else 0
    return (
        f"{text[:first]}{text[first : first + 1].upper()}{text[first + 1 :]}".removesuffix(".")
        + "."
    )


def phrase(node: Node) -> str:
    pieces = _pieces(node)
    text = ""
    in_quotes = False
    for position, piece in enumerate(pieces):
        if isinstance(piece, str):
            text += {"(": " (", "—": " —"}.get(piece, piece)
            continue
        if in_quotes and not piece.quoted:
            text += '"'
        if not (text.endswith("(") or piece.tag == "POS" or piece.word == "%"):
            text += " "
        if piece.quoted and not in_quotes:
            text += '"'
        in_quotes = piece.quoted
        following = next((p for p in pieces[position + 1 :] if isinstance(p, Node)), None)
        text += _article(following.word) if _is_article(piece) and following else piece.word
    text = re.sub(r"\b([Cc]an) not\b(?! only)", r"\1not", text)
    text = re.sub(r"[,;:](?=[,;:)])|(?<=\(),", "", text).strip(" ,;:—") + '"' * in_quotes
    return text if text.count("(") == text.count(")") else re.sub("[()]", "", text)


def _is_article(node: Node) -> bool:
    return node.dep == "det" and node.word in ("a", "an")


def _article(following: str) -> str:
    if following.isupper() and len(following) <= 3:  # read out letter by letter
        return "an" if following[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(following) else "a"


def _pieces(node: Node) -> list[Node | str]:
    left, head = node.left, node
    if node.fused and left and left[-1].word in ("some", "any", "every", "no"):
        gap = " " if (left[-1].word, node.fused) == ("no", "one") else ""
        left, head = left[:-1], node.but(word=left[-1].word + gap + node.fused)
    before = [piece for child in left for piece in _pieces(child)]
    after = [piece for child in node.right for piece in _pieces(child)]
    return [*node.opens, *before, head, *after, *node.closes]


@lru_cache(maxsize=8192)
def inflect(lemma: str, tag: str, preferred: str = "") -> str:
    """The form of a word for a Penn tag; `preferred` if it is one of several, as "mown" is."""
    if (lemma, tag) == ("person", "NNS"):
        return "people"
    if tag in ("NN", "VB", "JJ", "RB") or tag.startswith("NNP"):
        return lemma
    from lemminflect import getInflection  # slow to import, and many pairs never need it

    forms = getInflection(lemma, tag)
    return preferred if preferred in forms else str(forms[0]) if forms else lemma
