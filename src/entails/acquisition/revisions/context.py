"""The changed words of one sentence in their least syntactic context, as one side of a rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from entails.analysis.patterns import match
from entails.analysis.tree import DETERMINER_ROLES, SUBJECTS, Node, Tree
from entails.knowledge.rules import ARTICLES, read_pattern

_HELPERS = ("aux", "auxpass")
_OWN_CLAUSE = (*SUBJECTS, "expl", "cc", "conj")  # with these, a change is more than one phrase
_JOINERS = {"mark": "SBAR", "cc": "CONJP"}
_PHRASES = {"noun": "NP", "adjective": "ADJP", "adverb": "ADVP", "preposition": "PP"}


@dataclass(frozen=True)
class Side:
    pattern: str  # "because of X"
    kind: str  # of phrase, and for a verb, of what it takes: "preposition", "verb with clause"
    context: str  # "(PP because/IN of/IN (pobj PRP$ NN))"


def side_of(root: Node, start: int, end: int) -> Side | None:
    """None unless the words between these offsets hang together, in a way that rules can match."""
    tree = Tree(root)
    nodes = [node for node in tree.nodes if start <= node.offset < end]
    if len(nodes) > 1 and nodes[0].form in ARTICLES:
        del nodes[0]
    heads = [node for node in nodes if tree.parent(node) not in nodes]
    if len(heads) != 1 or nodes[-1].offset + len(nodes[-1].word) > end:
        return None
    head = heads[0]
    if any(map(_is_loose, nodes)) or any(n.dep in _OWN_CLAUSE for n in nodes if n is not head):
        return None
    is_clause = head.is_verb and head.dep not in ("amod", "compound", "prep", *_HELPERS)
    if is_clause:
        nodes = _with_fixed_parts(tree, head, [n for n in nodes if n.dep not in _HELPERS])
    kind, pattern = _of_verb(head, nodes) if is_clause else _of_phrase(head, nodes)
    if not kind or not _can_match(head, nodes, pattern):
        return None
    return Side(pattern, kind, _context(tree, head, nodes, kind))


def _is_loose(node: Node) -> bool:
    """It points to something outside the phrase, or counts it."""
    is_determiner = node.dep in DETERMINER_ROLES and node.form not in ARTICLES
    return bool(node.fused) or node.is_pronoun or is_determiner


def _can_match(head: Node, nodes: Sequence[Node], pattern: str) -> bool:
    """Only the head of a pattern may have dependents that the pattern is silent about."""
    return (
        len(nodes) == 1
        or _is_passive(head)
        or bool(match(read_pattern(pattern.removeprefix("X ")), head))
    )


def _of_phrase(head: Node, nodes: Sequence[Node]) -> tuple[str, str]:
    words = (node.lemma if node is head and node.tag == "NNS" else node.word for node in nodes)
    text = " ".join(words).lower().replace(" 's", "'s")
    if _awaits_object(nodes):
        if head.is_noun or head.dep == "acomp":
            return f"{'noun' if head.is_noun else 'adjective'} with object", f"{text} X"
        return "preposition", f"{text} X"
    if head.is_noun:
        return "noun", text
    if head.dep in ("mark", "cc"):
        return "conjunction", text
    if head.tag in ("JJR", "JJS"):
        return "adjective of degree", text
    if head.tag == "JJ" or head.dep == "amod":
        return "adjective", text
    return "adverb" if head.dep in ("advmod", "prep") else "", text


def _of_verb(head: Node, nodes: Sequence[Node]) -> tuple[str, str]:
    if _is_passive(head) and (_awaits_object(nodes) or head.child("oprd")):
        return "participle", " ".join(node.word for node in nodes).lower()
    if nodes[0] is not head:
        return "", ""  # an adverb was added or dropped too
    verb = "is" if head.lemma == "be" else head.lemma
    text = " ".join(verb if node is head else node.word for node in nodes).lower()
    taken = {child.dep for child in head.children if child not in nodes}
    if "ccomp" in taken:  # a variable stands only for a noun phrase
        return "verb with clause", text
    if "xcomp" in taken:
        return "verb with infinitive", text
    if "acomp" in taken:
        return "verb with adjective", text
    if _awaits_object(nodes) or taken & {"dobj", "attr"} or _is_passive(head):
        return "verb with object", f"X {text} Y"
    return "verb", f"X {text}"


def _with_fixed_parts(tree: Tree, verb: Node, nodes: list[Node]) -> list[Node]:
    """A particle belongs to its verb, and so does the preposition of one that has no object."""
    fixed = {*nodes, *verb.all("prt")}
    following = tree.nodes[max(map(tree.nodes.index, fixed)) + 1 :][:1]
    if not (verb.child("dobj") or _is_passive(verb)):
        fixed.update(each for each in following if each in verb.all("prep") and not each.opens)
    return [node for node in tree.nodes if node in fixed]


def _is_passive(head: Node) -> bool:
    return (
        head.tag == "VBN"
        and not head.child("dobj")
        and (bool(head.child("auxpass")) or not head.child("aux"))
    )


def _awaits_object(nodes: Sequence[Node]) -> bool:
    return any(each not in nodes for node in nodes for each in node.all("pobj"))


def _context(tree: Tree, head: Node, nodes: Sequence[Node], kind: str) -> str:
    """The rule's own words, among the tags of the words that both sentences have."""
    shared = [
        child
        for node in nodes
        for child in node.children
        if child not in nodes and child.dep in (*SUBJECTS, "pobj", "dobj", "ccomp", "xcomp", "oprd")
    ]
    parts = {node: f"{node.word.lower()}/{node.tag}" for node in nodes}
    for node in shared:
        phrase = (*node.left, node) if node.is_noun else (node,)
        parts[node] = f"({node.dep} {' '.join(each.tag for each in phrase)})"
    if kind in ("adjective", "adverb", "conjunction") and (parent := tree.parent(head)):
        parts[parent] = f"(head {parent.tag})"
    label = _JOINERS.get(head.dep) or _PHRASES.get(kind.split()[0], "VP")
    return f"({label} {' '.join(parts[node] for node in tree.nodes if node in parts)})"
