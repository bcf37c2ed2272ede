"""A sentence as its content words, each under the one that it depends on."""

from functools import cached_property

from entails.analysis.alignment import governor, open_words, role, spelling
from entails.analysis.discourse import stem
from entails.analysis.tree import Node, Tree
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS


class ContentTree:
    """Prepositions are labels of its edges, and a passive has the edges of its active."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        content = set(open_words(tree.root))
        self.words = [node for node in tree.nodes if node in content or node.dep == "nummod"]
        self.heads: dict[Node, Node | None] = dict.fromkeys(self.words)
        for word in self.words:
            head = governor(tree, word)
            while head and head not in self.heads:
                head = governor(tree, head)
            self.heads[word] = head

    @cached_property
    def dependents(self) -> dict[Node | None, list[Node]]:
        """Those of None are the words at the top."""
        found: dict[Node | None, list[Node]] = {head: [] for head in (None, *self.words)}
        for word, head in self.heads.items():
            found[head].append(word)
        return found

    def label(self, word: Node) -> str:
        """The role of a word under its head, or the preposition between them."""
        found = role(self.tree, word)
        above = (node for node in self.tree.ancestors(word) if node.is_preposition)
        return next(above, word).lemma if found == "pobj" else found

    def path_up(self, word: Node) -> list[Node]:
        head = self.heads[word]
        return [word, *self.path_up(head)] if head else [word]

    def distance(self, one: Node, other: Node) -> int:
        return len(set(self.path_up(one)) ^ set(self.path_up(other)))


def is_light(word: Node) -> bool:
    return word.lemma in WORDS["function"] and not word.is_name


def word_relation(source: Node, target: Node) -> str | None:
    """What the target is to the source, by spelling and by WordNet."""
    if source.lemma == target.lemma or spelling(source.form) == spelling(target.form):
        return "same"
    if is_light(source) or is_light(target) or "CD" in (source.tag, target.tag):
        return None
    one, other, pos = source.term, target.term, source.pos
    if pos != target.pos:
        if lexicon.are_related(one, pos, other, target.pos):
            return "derived"
    elif not (source.is_name or target.is_name):
        if lexicon.opposition(one, other, pos):
            return "opposite"
        if link := lexicon.containment(one, other, pos):
            return "synonym" if link.is_synonym else "broader"
        if lexicon.containment(other, one, pos):
            return "narrower"
        if lexicon.are_siblings(one, other, pos):
            return "sibling"
    return "derived" if stem(source.form.lower()) == stem(target.form.lower()) else None
