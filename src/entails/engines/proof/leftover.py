"""What the rules leave for the model, when that is one small change."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from entails.analysis import english
from entails.analysis.polarity import MarkedTree
from entails.analysis.soundness import is_well_formed
from entails.analysis.tree import Node
from entails.engines.proof.search import Derivation
from entails.knowledge.wordlists import WORDS

_INDEFINITES = ("a", "any", "some")
_MAX_REPLACED = 4  # words on each side
_REVERSING = WORDS["negatives"] | {"few", "hardly", "rarely", "seldom"}
_OPERATORS = _REVERSING | {"if", "every", "all", "each", "only"}


@dataclass(frozen=True)
class Leftover:
    """The one run of words in which a derived sentence still differs from the hypothesis."""

    derivation: Derivation
    old: tuple[Node, ...]
    new: tuple[Node, ...]

    @property
    def polarity(self) -> str:
        tree, run = (
            (self.derivation.tree, self.old) if self.old else (self.derivation.target, self.new)
        )
        if not is_well_formed(tree.root):
            # The parse cannot be trusted, so go by the words that stand before the change.
            before = tree.nodes[: tree.nodes.index(run[0])]
            return "down" if sum(node.form in _REVERSING for node in before) % 2 else "up"
        top = _top(tree, run)
        head = tree.parent(top)
        is_whole_phrase = head and (not self.old or not self.new)
        return tree.polarity.of_word(head if head and is_whole_phrase else top).likely.polarity

    @property
    def changes_operator(self) -> bool:
        """Whether the run holds a negation or a quantifier, and not just stands under one."""
        nodes = (*self.old, *self.new)
        return any(node.form in _OPERATORS or node.dep in ("nummod", "predet") for node in nodes)

    @property
    def is_reversed(self) -> bool:
        """In a downward context, the new words must entail the old ones."""
        return self.polarity == "down" and not self.changes_operator and bool(self.old and self.new)

    @property
    def is_rewording(self) -> bool:
        """Several words for others, in a plain context: a matter for the model alone."""
        is_long = bool(self.old and self.new) and len(self.old) + len(self.new) > 2
        return is_long and self.polarity == "up"

    def question(self, claim: str) -> tuple[str, str] | None:
        """The premise and hypothesis to put to the model, which knows words but not scope."""
        if max(len(self.old), len(self.new)) > _MAX_REPLACED:
            return None
        source, target = self.derivation.tree, self.derivation.target
        if self.is_reversed:
            return _plain(target, self.new), _plain(source, self.old)
        return (english.sentence(source.root), claim) if self.derivation.moves else None

    def converse_question(self, claim: str) -> tuple[str, str] | None:
        if max(len(self.old), len(self.new)) > _MAX_REPLACED or self.is_rewording:
            return None
        question = self.question(claim) or (english.sentence(self.derivation.tree.root), claim)
        return question[1], question[0]


def find_leftover(derivation: Derivation) -> Leftover | None:
    here, there = _without_articles(derivation.tree), _without_articles(derivation.target)
    forms = [node.form for node in here], [node.form for node in there]
    changes = [op for op in SequenceMatcher(None, *forms, False).get_opcodes() if op[0] != "equal"]
    if len(changes) != 1:
        return None
    _, start, end, target_start, target_end = changes[0]
    return Leftover(derivation, here[start:end], there[target_start:target_end])


def _without_articles(tree: MarkedTree) -> tuple[Node, ...]:
    return tuple(node for node in tree.nodes if node.form not in _INDEFINITES or node.dep != "det")


def _top(tree: MarkedTree, run: tuple[Node, ...]) -> Node:
    return min(reversed(run), key=lambda node: len(list(tree.ancestors(node))))


def _plain(tree: MarkedTree, run: tuple[Node, ...]) -> str:
    """The changed words with the rest of their phrase, cut free of the operator above them."""
    start, end = tree.nodes.index(run[0]), tree.nodes.index(run[-1]) + 1
    while start and tree.nodes[start - 1].form not in _OPERATORS:
        start -= 1
    end = max(end, tree.span(_top(tree, run))[1])
    return " ".join(node.word for node in tree.nodes[start:end] if node.form != "any")
