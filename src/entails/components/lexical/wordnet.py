"""Synonymy, hypernymy and opposition: one word for another, on WordNet's authority."""

from collections.abc import Iterator
from dataclasses import replace

from entails.analysis.polarity import changes_kind
from entails.analysis.tree import Node
from entails.analysis.verbs import finite_form
from entails.components.base import Component, substitute
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.knowledge import lexicon
from entails.knowledge.lexicon import Link
from entails.knowledge.wordlists import ADVERBS, COMPLEMENTS, OBJECTS, WORDS
from entails.logic import Relation
from entails.proof import Phenomenon


class Synonymy(Component):
    """Replace a word by one that means the same: couch ≡ sofa."""

    phenomena = (Phenomenon.SYNONYMY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in _common_words(pair):
            forward, backward = _containment(source, target), _containment(target, source)
            if not (forward and backward and forward.is_synonym):
                continue
            # WordNet lists the shades of a colour as its synonyms, but red need not be scarlet.
            forward = replace(forward, sure=forward.sure and source.lemma not in WORDS["colours"])
            backward = replace(
                backward, sure=backward.sure and target.lemma not in WORDS["colours"]
            )
            both = Link(forward.sense, forward.sure and backward.sure)
            yield _edit(pair, Phenomenon.SYNONYMY, source, target, Relation.EQUIVALENCE, both)
            # One word may have further senses, so that only one direction is certain.
            if forward.sure != backward.sure:
                relation = Relation.FORWARD if forward.sure else Relation.REVERSE
                link = forward if forward.sure else backward
                yield _edit(pair, Phenomenon.SYNONYMY, source, target, relation, link)


class Hypernymy(Component):
    """Replace a word by a broader or a narrower one: poodle ⊏ dog."""

    phenomena = (Phenomenon.HYPERNYMY,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        yield from _to_compound(pair)
        for source, target in _common_words(pair):
            forward, backward = _containment(source, target), _containment(target, source)
            if forward and not forward.is_synonym:
                yield _edit(pair, Phenomenon.HYPERNYMY, source, target, Relation.FORWARD, forward)
            elif backward and not backward.is_synonym:
                yield _edit(pair, Phenomenon.HYPERNYMY, source, target, Relation.REVERSE, backward)


class SemanticOpposition(Component):
    """Replace a word by its opposite: alive | dead."""

    phenomena = (Phenomenon.SEMANTIC_OPPOSITION,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in _common_words(pair):
            link = lexicon.opposition(source.term, target.term, source.pos)
            if not link:
                continue
            # Opposites exclude each other only at one moment: who bought a car may also sell it.
            # Opposed nouns often go together: every parent is a child.
            form = finite_form(pair.source, source)
            is_state = source.pos == "a" and source.dep in ("acomp", "amod")
            at_once = (is_state and not form.perfect) or (form.progressive and source.is_verb)
            link = Link(link.sense, link.sure and at_once)
            phenomenon = Phenomenon.SEMANTIC_OPPOSITION
            yield _edit(pair, phenomenon, source, target, Relation.ALTERNATION, link)


def _to_compound(pair: AlignedPair) -> Iterator[Edit]:
    """A broader term of two words: violin ⊏ musical instrument."""
    for source, target in _common_words(pair):
        modifier = target.left[-1] if target.is_noun and target.left else None
        if modifier and modifier.is_content and not pair.alignment.touches(modifier):
            link = lexicon.containment(source.term, f"{modifier.form} {target.lemma}", "n")
            if link:
                edit = _edit(pair, Phenomenon.HYPERNYMY, source, target, Relation.FORWARD, link)
                yield replace(
                    edit,
                    result=edit.result.but(left=(*source.left, modifier.copy())),
                    is_choice=True,
                )


def _common_words(pair: AlignedPair) -> Iterator[tuple[Node, Node]]:
    for source, target in pair.substitutions:
        if source.pos and source.pos == target.pos and not (source.is_name or target.is_name):
            yield source, target


def _containment(narrow: Node, broad: Node) -> Link | None:
    if broad.fused == "thing":
        return Link("entity.n.01", sure=not lexicon.is_person(narrow.lemma))
    return lexicon.containment(narrow.term, broad.term, narrow.pos)


def _edit(
    pair: AlignedPair,
    phenomenon: Phenomenon,
    source: Node,
    target: Node,
    relation: Relation,
    link: Link,
) -> Edit:
    sure = link.sure and _is_plain(pair, source, target)
    rule = f"wordnet:{phenomenon.partition(':')[2]}"
    bindings = {"X": source.term, "Y": target.term}
    result = substitute(source, target)
    return Edit(
        phenomenon, rule, source, result, relation, sure=sure, bindings=bindings, sense=link.sense
    )


def _is_plain(pair: AlignedPair, source: Node, target: Node) -> bool:
    """Whether both words are used in a way that WordNet's links describe."""
    if source.child("dobj") and target.child("attr", "acomp"):
        return False  # to change a thing is not to become it
    for tree, node in ((pair.source, source), (pair.target, target)):
        head = tree.parent(node)
        if any(node.term in table for table in (ADVERBS, COMPLEMENTS, OBJECTS, WORDS["ranking"])):
            return False
        if node.dep == "oprd":
            return False  # to call him a thief is not to call him a person
        if node.child("xcomp", "ccomp") or node.tag in ("JJR", "JJS", "RBR", "RBS"):
            return False
        if head and head.is_noun and (head.is_name or changes_kind(node, head)):
            return False
        # A small elephant is no small animal, and a good thief no good person.
        is_graded = any(child.lemma in WORDS["relative"] for child in node.all("amod"))
        if is_graded and source.lemma != target.lemma and not lexicon.is_person(node.lemma):
            return False
        if is_graded and node.dep == "attr":
            return False
    return True
