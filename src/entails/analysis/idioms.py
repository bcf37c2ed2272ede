"""Fixed phrases, whose words cannot be edited one by one: "spill the beans", "on thin ice"."""

from collections.abc import Iterator

from entails.analysis.tree import Node, Tree
from entails.knowledge import lexicon
from entails.knowledge.wordlists import WORDS

_MAX_WORDS = 5


def idioms_around(tree: Tree, node: Node) -> set[str]:
    """The fixed phrases that this word is part of."""
    return set(_idioms(tree.nodes, tree.nodes.index(node)))


def _idioms(nodes: tuple[Node, ...], at: int) -> Iterator[str]:
    for start in range(max(0, at + 1 - _MAX_WORDS), at + 1):
        first = nodes[start]
        for stop in range(max(at + 1, start + 2), min(len(nodes), start + _MAX_WORDS) + 1):
            rest = nodes[start + 1 : stop]
            # Dictionaries write "lose one's temper".
            words = ["one's" if each.tag == "PRP$" else each.word.lower() for each in rest]
            phrase = " ".join([first.lemma, *words])
            if phrase in WORDS["idioms"] or _is_listed(first, rest, phrase):
                yield phrase


def _is_listed(first: Node, rest: tuple[Node, ...], phrase: str) -> bool:
    if first.is_verb:  # a verb with just a particle is looked up as one word elsewhere
        return bool(rest[-1].pos and rest[-1].dep != "prt" and lexicon.kind(phrase, "v"))
    return first.is_noun and rest[0].is_preposition and lexicon.is_idiom(phrase, first.lemma)
