"""The clauses of a sentence in one form: active, finite, and with a subject of their own.

The components do the rewriting. An edit need not be sure, since the results are only counted.
"""

from collections.abc import Iterator
from functools import cached_property

from entails.analysis.alignment import Alignment
from entails.analysis.discourse import Sentence
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node, Tree, word
from entails.analysis.verbs import copula, form_of
from entails.components import AlignedPair, Component, Edit
from entails.components.discourse.zero_anaphora import ZeroAnaphora
from entails.components.lexical_syntactic.nominalization import Nominalization
from entails.components.reasoning.relative_clause import RelativeClause
from entails.components.syntactic.active_passive import ActivePassive
from entails.components.syntactic.apposition import Apposition
from entails.components.syntactic.coordination import Coordination
from entails.knowledge import lexicon

_ACTIVE = word("do", "VBP", "ROOT")


class _Identity(Alignment):
    def __init__(self, tree: Tree) -> None:
        self.source = self.target = tree
        self.forward = self.backward = {node: node for node in tree.nodes}
        self.similar = frozenset(tree.nodes)


class _Prompt(AlignedPair):
    """In the place of a hypothesis: every word of the phrase is wanted, as a clause of `verb`.

    Aligning a real sketch, as `generation` does, would cost more than parsing.
    """

    origin: Sentence  # never set: only edits that add or drop words look at the text around

    def __init__(self, phrase: Node, verb: Node) -> None:
        self.source, self.target = MarkedTree(phrase), MarkedTree(verb)

    @cached_property
    def alignment(self) -> Alignment:
        return _Identity(self.source)

    @cached_property
    def relevant(self) -> list[Node]:
        return [self.source.root]

    @cached_property
    def verbs(self) -> list[tuple[Node, Node]]:
        return [(self.source.root, self.target.root)]


def clauses(root: Node) -> Iterator[Node]:
    """The same clause may come more than once."""
    for clause in _stated(root):
        for conjunct in _conjuncts(clause):
            yield _active(_verbal(conjunct))
            if conjunct.child("advcl", "prep"):
                unspoken = _edits(ZeroAnaphora(), "participle-subject", conjunct)
                yield from (_active(edit.result) for edit in unspoken)


def _edits(component: Component, rule: str, phrase: Node, verb: Node = _ACTIVE) -> Iterator[Edit]:
    edits = component.edits(_Prompt(phrase.as_role("ROOT"), verb))
    return (edit for edit in edits if edit.rule == rule)


def _stated(root: Node) -> Iterator[Node]:
    for node in root.nodes:
        if node.is_verb and node.subject:
            yield node
        elif node.is_noun:
            yield from (_described(edit.result) for edit in _in_noun_phrase(node))


def _in_noun_phrase(noun: Node) -> Iterator[Edit]:
    if noun.child("relcl", "acl"):
        yield from _edits(RelativeClause(), "relative-to-main", noun)
    if noun.child("appos"):
        yield from _edits(Apposition(), "apposition-to-copula", noun)
    if event := _with_doer(noun):
        for verb in lexicon.derived(noun.lemma, "n", "v")[:1]:
            finite = word(verb, "VBP", "ROOT")
            yield from _edits(Nominalization(), "event-noun-to-verb", event, finite)


def _described(clause: Node) -> Node:
    """Of two common nouns in apposition, the component takes the second for the subject."""
    subject, other = clause.subject, clause.child("attr")
    if subject and other and not subject.is_name and subject.offset > other.offset:
        return copula(other, subject, form_of(clause))
    return clause


def _with_doer(noun: Node) -> Node | None:
    """In "the sale of the mill by Ada", the parser may have hung "by Ada" on the mill."""
    of = noun.preposition("of")
    thing = of.child("pobj") if of else None
    if not (of and thing):
        return None
    if noun.preposition("by") or noun.child("poss"):
        return noun
    by = thing.preposition("by")
    return by and noun.swapping(of, of.swapping(thing, thing.without(by))).adding(right=[by])


def _conjuncts(clause: Node) -> Iterator[Node]:
    """Each verb with the subject that it shares, and in "cuts and sews cloth" with the object."""
    following = clause.child("conj")
    if not following:
        yield clause
        return
    is_bare = all(child.dep in ("cc", "conj") for child in clause.right)
    yield clause.adding(right=following.all("dobj", "agent") if is_bare else ())
    if following.is_verb and not following.subject:
        without_first = next(Coordination().rewrites(MarkedTree(clause), clause), None)
        if without_first:
            yield from _conjuncts(without_first.result)


def _verbal(clause: Node) -> Node:
    """ "Is the owner of" becomes "owns"; "is the mother of" stays."""
    if clause.lemma != "be" or not clause.child("attr"):
        return clause
    edits = _edits(Nominalization(), "agent-noun-to-verb", clause)
    return next((e.result for e in edits if e.sure and e.site.offset == clause.offset), clause)


def _active(clause: Node) -> Node:
    if not clause.child("agent"):
        return clause
    edits = _edits(ActivePassive(), "passive-to-active", clause.without(*clause.all("conj")))
    return next((edit.result for edit in edits), clause)
