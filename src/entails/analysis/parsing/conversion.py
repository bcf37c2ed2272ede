"""From a spaCy parse to our tree. Punctuation is kept on the phrases that it sets off."""

from collections import defaultdict

from spacy.tokens import Doc

from entails.analysis.parsing.drafts import Draft, drafts
from entails.analysis.parsing.reanalysis import reanalysed
from entails.analysis.tree import Node, word

_FUSED = {
    f"{determiner}{ending}": (determiner, noun, ending.strip())
    for determiner in ("some", "any", "every", "no")
    for ending, noun in (("body", "person"), ("one", "person"), ("thing", "thing"))
} | {"no one": ("no", "person", "one")}
_DASHES = ("-", "--", "–", "—")


def to_tree(doc: Doc) -> Node | None:
    """The root of a sentence, or None where it has no words."""
    tokens = drafts(doc)
    words = [token for token in tokens if not token.is_punctuation and token.word.strip()]
    if not words:
        return None
    return reanalysed(_Builder(tokens, words).build())


class _Builder:
    def __init__(self, tokens: list[Draft], words: list[Draft]) -> None:
        self.words = words
        self.children: defaultdict[Draft, list[Draft]] = defaultdict(list)
        self.opens: defaultdict[Draft, str] = defaultdict(str)
        self.closes: defaultdict[Draft, str] = defaultdict(str)
        self.quoted: set[Draft] = set()
        self.root = self._link()
        self._place_punctuation(tokens)

    def build(self) -> Node:
        return self._node(self.root)

    def _link(self) -> Draft:
        kept = set(self.words)
        for token in self.words:
            while token.head and token.head not in kept:
                token.head = token.head.head
        roots = [token for token in self.words if not token.head]
        for stray in roots[1:]:
            stray.head, stray.dep = roots[0], "dep"
        roots[0].dep = "ROOT"
        self._uncross()
        for token in self.words:
            if token.head:
                self.children[token.head].append(token)
        return roots[0]

    def _uncross(self) -> None:
        """Lift crossing arcs, so that the tree reads out in the order of the sentence."""
        crossed = True
        while crossed:
            crossed = False
            for token in self.words:
                head = token.head
                if not head or not head.head:
                    continue
                low, high = sorted((token.start, head.start))
                between = (other for other in self.words if low < other.start < high)
                if any(head not in _path(other) for other in between):
                    token.head, token.dep, crossed = head.head, "dep", True

    def _place_punctuation(self, tokens: list[Draft]) -> None:
        kept = set(self.words)
        previous: Draft | None = None
        pending: list[str] = []
        in_quotes = False
        for token in tokens:
            if token not in kept:
                if token.word in ('"', "``", "''") or token.tag in ("``", "''"):
                    in_quotes = not in_quotes
                elif token.word in (",", ";", ":", "(", ")", "[", "]", *_DASHES):
                    mark = {"[": "(", "]": ")"}.get(token.word, token.word)
                    pending.append("—" if mark in _DASHES else mark)
                continue
            if in_quotes:
                self.quoted.add(token)
            for mark in pending if previous else ():
                self._place(mark, previous or token, token)
            previous, pending = token, []
        if previous and ")" in pending:
            self._place(")", previous, self.root)

    def _place(self, mark: str, before: Draft, after: Draft) -> None:
        ending = [node for node in _path(before) if node not in _path(after)]
        starting = [node for node in _path(after) if node not in _path(before)]
        opener = {")": "("}.get(mark, mark)
        asides = [node for node in ending if opener in self.opens[node] and node.dep != "conj"]
        joins = after.dep in ("cc", "conj") and mark != ")"
        if mark != "(" and asides and not joins:
            self.closes[asides[-1]] += mark
        elif mark != ")" and starting and starting[-1].start > _head_start(starting[-1]):
            self.opens[starting[-1]] += mark
        elif mark != "(" and ending:
            self.closes[ending[-1]] += mark
        elif starting:
            self.opens[starting[-1]] += mark

    def _node(self, token: Draft) -> Node:
        children = [self._node(child) for child in self.children[token]]
        text = token.word
        is_ordinary = not token.tag.startswith("NNP") and token.entity not in ("NORP", "LANGUAGE")
        if token is self.words[0] and is_ordinary and text != "I" and text[1:] == text[1:].lower():
            text = text.lower()
        node = Node(
            text,
            text.lower() if token.tag.startswith(("NNP", "PRP")) else token.lemma,
            token.tag,
            token.dep,
            left=tuple(child for child in children if child.offset < token.start),
            right=tuple(child for child in children if child.offset > token.start),
            entity=token.entity,
            opens=self.opens[token],
            closes=self.closes[token],
            quoted=token in self.quoted,
            offset=token.start,
        )
        if text.lower() in _FUSED and not node.child("det"):
            # "nobody" is "no person", so that the rules for determiners and nouns cover it.
            determiner, noun, ending = _FUSED[text.lower()]
            left = (*node.left, word(determiner, "DT", "det"))
            return node.but(word=noun, lemma=noun, tag="NN", fused=ending, left=left)
        return node.but(lemma="person", tag="NNS") if text.lower() == "people" else node


def _path(token: Draft) -> list[Draft]:
    path = [token]
    while token.head:
        token = token.head
        path.append(token)
    return path


def _head_start(token: Draft) -> int:
    return token.head.start if token.head else -1
