"""Which word of a sentence corresponds to which word of the hypothesis."""

from collections.abc import Iterator
from functools import lru_cache

from entails.analysis.figures.numbers import read_number
from entails.analysis.nouns import is_nominal, pronoun_base
from entails.analysis.tree import Node, Tree
from entails.knowledge import lexicon

_SAME, _RELATED = 4.0, 2.0
_SPELLED_OUT = {"%": "percent", "per cent": "percent", "&": "and"}


@lru_cache(maxsize=10_000)
def spelling(form: str) -> str:
    """One spelling for "U.S." and "US", for "e-mail" and "email", for "two" and "2"."""
    if (number := read_number(form)) is not None:
        return str(number)
    if any(character.isdigit() for character in form):
        return form
    return _SPELLED_OUT.get(form, form.replace(".", "").replace("-", ""))


def similarity(one: Node, other: Node) -> float:
    if one.lemma == other.lemma or spelling(one.form) == spelling(other.form):
        return _SAME
    if one.is_pronoun and other.is_pronoun:
        return _SAME if pronoun_base(one) == pronoun_base(other) else 0.0
    if one.is_name or other.is_name or {"be", "have", "do"} & {one.lemma, other.lemma}:
        return 0.0
    return _RELATED if lexicon.are_related(one.term, one.pos, other.term, other.pos) else 0.0


def role(tree: Tree, node: Node) -> str:
    """The role of a phrase, the same in the active and the passive."""
    parent = tree.parent(node)
    if node.dep == "pobj" and parent and parent.dep == "agent":
        return "nsubj"
    if node.dep == "attr" and parent and parent.child("expl"):
        return "nsubj"
    if node.dep == "conj" and parent:
        return role(tree, parent)
    return {"nsubjpass": "dobj", "compound": "amod", "nmod": "amod"}.get(node.dep, node.dep)


def governor(tree: Tree, node: Node) -> Node | None:
    """The word that a phrase depends on, looking through prepositions and coordination."""
    parent = tree.parent(node)
    if parent and (parent.is_preposition or node.dep == "conj"):
        return governor(tree, parent)
    return parent


class Alignment:
    """Words are paired by likeness, then the leftovers by standing in the same place."""

    def __init__(self, source: Tree, target: Tree) -> None:
        self.source, self.target = source, target
        self.forward: dict[Node, Node] = {}
        self.backward: dict[Node, Node] = {}
        self._pair_similar_words()
        self.similar = frozenset(self.backward)  # target words with a like word in the source
        self._pair_by_position()

    def __iter__(self) -> Iterator[tuple[Node, Node]]:
        """The pairs, in the order of the source."""
        return ((node, self.forward[node]) for node in self.source.nodes if node in self.forward)

    def touches(self, phrase: Node) -> bool:
        """Whether any word of a phrase, from either side, has a counterpart."""
        return any(node in self.forward or node in self.backward for node in phrase.nodes)

    def _link(self, source: Node, target: Node) -> None:
        if source not in self.forward and target not in self.backward:
            self.forward[source], self.backward[target] = target, source

    def _pair_similar_words(self) -> None:
        sources, targets = open_words(self.source.root), open_words(self.target.root)
        scored = [
            (likeness + self._support(source, target), source, target)
            for target in targets
            for source in sources
            if (likeness := similarity(source, target))
        ]
        for score, source, target in sorted(scored, key=lambda entry: -entry[0]):
            if score > _RELATED:
                self._link(source, target)

    def _support(self, source: Node, target: Node) -> float:
        """How alike the surroundings of two words are."""
        above = governor(self.source, source), governor(self.target, target)
        same_governor = similarity(above[0], above[1]) if above[0] and above[1] else 0.0
        shared = len(set(source.forms) & set(target.forms) - {source.form, "a", "the"})
        same_role = role(self.source, source) == role(self.target, target)
        neighbours = _neighbours(self.source, source) & _neighbours(self.target, target)
        return same_governor / 4 + min(shared, 4) / 4 + same_role + len(neighbours) / 4

    def _pair_by_position(self) -> None:
        for source, target in list(self.forward.items()):
            self._pair_parents(source, target)
        if self.source.root.pos == self.target.root.pos and not self.forward:
            self._link(self.source.root, self.target.root)
        for target in _top_down(self.target.root):
            if target in self.backward:
                self._pair_children(self.backward[target], target)

    def _pair_parents(self, source: Node, target: Node) -> None:
        while (up := self.source.parent(source)) and (over := self.target.parent(target)):
            same_place = role(self.source, source) == role(self.target, target)
            is_free = up not in self.forward and over not in self.backward
            if not (same_place and is_free and _are_alike(up, over)):
                return
            if "conj" in (source.dep, target.dep):
                return
            self._link(up, over)
            source, target = up, over

    def _pair_children(self, source: Node, target: Node) -> None:
        for wanted in self._free_dependents(self.target, target):
            candidates = [
                child
                for child in self._free_dependents(self.source, source)
                if role(self.source, child) == role(self.target, wanted)
                and (child.dep == "conj") == (wanted.dep == "conj")
                and _are_alike(child, wanted)
                and (not wanted.is_preposition or child.lemma == wanted.lemma)
            ]
            if candidates:
                self._link(candidates[-1], wanted)

    def _free_dependents(self, tree: Tree, head: Node) -> list[Node]:
        agents = [agent.child("pobj") for agent in head.all("agent")]
        return [
            child
            for child in (*head.children, *agents)
            if child
            and child.is_content
            and child not in self.forward
            and child not in self.backward
        ]


def open_words(root: Node) -> list[Node]:
    """The words that carry a sentence's content."""
    return [
        node
        for node in root.nodes
        if node.is_content and not node.is_preposition and node.tag not in ("WP", "WDT", "WP$")
    ]


def _are_alike(one: Node, other: Node) -> bool:
    if one.is_preposition or other.is_preposition:
        return one.is_preposition and other.is_preposition and one.dep == other.dep
    if one.is_verb and (one.lemma == "be") != (other.lemma == "be"):
        return False
    are_modifiers = {one.dep, other.dep} <= {"amod", "compound"}
    return one.pos == other.pos or (is_nominal(one) and is_nominal(other)) or are_modifiers


def _neighbours(tree: Tree, node: Node) -> set[tuple[int, str]]:
    at = tree.nodes.index(node)
    places = (step for step in (-2, -1, 1, 2) if 0 <= at + step < len(tree.nodes))
    return {(step, tree.nodes[at + step].form) for step in places}


def _top_down(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from _top_down(child)
