"""The noun phrases of a sentence, as they are written, and the words that link two of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from entails.analysis.discourse import Sentence
from entails.analysis.nouns import name_parts
from entails.analysis.parsing.cleaning import as_written, cleaned
from entails.analysis.tree import Node, Tree
from entails.proof import Span

_INSIDE = ("compound", "nummod", "nmod", "quantmod", "amod")


@dataclass(frozen=True)
class Phrase:
    sentence: Sentence
    head: Node | None  # None where the sentence has no parse
    span: Span  # in the whole text

    @classmethod
    def of(cls, sentence: Sentence, head: Node, nodes: Sequence[Node] = ()) -> "Phrase":
        """The given words, or else the head with what it takes to name its referent."""
        placed = [node for node in nodes or _core(head) if node.offset >= 0]
        last = placed[-1]
        start, end = as_written(sentence.text, placed[0].offset, last.offset + len(last.word))
        whole = sentence.discourse.text
        return cls(sentence, head, Span.of(whole, sentence.start + start, sentence.start + end))

    @property
    def words(self) -> str:
        """Without a capital that it has only for opening its sentence."""
        text = " ".join(cleaned(self.span.quote)[0].split())
        first = self.sentence.root.nodes[0].word if self.sentence.root else ""
        opens = self.span.start == self.sentence.start and first[:1].islower()
        return text[0].lower() + text[1:] if opens else text

    def overlaps(self, other: "Phrase") -> bool:
        return self.span.start < other.span.end and other.span.start < self.span.end


def heads(tree: Tree) -> list[Node]:
    """Of the noun phrases that may refer to something."""
    return [node for node in tree.nodes if _is_head(node, tree.parent(node))]


def path(tree: Tree, one: Node, other: Node) -> list[Node]:
    """From one word to the other, with both."""
    up, down = [one, *tree.ancestors(one)], [other, *tree.ancestors(other)]
    top = next(node for node in up if node in down)
    return [*up[: up.index(top)], *reversed(down[: down.index(top) + 1])]


def _is_head(node: Node, parent: Node | None) -> bool:
    if node.fused or node.offset < 0 or not (node.is_noun or node.tag in ("CD", "PRP", "PRP$")):
        return False
    if parent and node is _partner(parent):
        return False
    if parent and node.dep in _INSIDE:  # "Acme" in "Acme chairman Bo Lee"
        return node.is_name and not parent.is_name and parent.tag != "CD"
    return all(child.form not in ("no", "neither") for child in node.left)


def _core(head: Node) -> list[Node]:
    left = name_parts(head) if head.is_name else head.left
    of = head.preposition("of")
    thing = of.child("pobj") if of else None
    is_part = thing and (not head.is_name or (thing.is_name and head.entity != "PERSON"))
    after = (thing if is_part else None) or _partner(head)
    numbers = [child for child in head.right if child.dep == "nummod"]
    nodes = [head, *(node for child in (*left, *numbers) for node in child.nodes)]
    return sorted([*nodes, *(_core(after) if after else ())], key=lambda node: node.offset)


def _partner(head: Node) -> Node | None:
    """The second half of a name such as "Hill & Dale"."""
    return head.child("conj") if any(each.word == "&" for each in head.all("cc")) else None
