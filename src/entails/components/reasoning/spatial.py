from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from entails.analysis.nouns import in_role
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import agree, form_of, rebuild, with_subject
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.phrases import is_individual, name_of
from entails.knowledge import gazetteer, lexicon
from entails.knowledge.world import LISTS, POSITION_WORDS, POSITIONS, Position
from entails.logic import Relation
from entails.proof import Phenomenon

_OPENERS = {words.split()[0] for words in POSITION_WORDS}
_PHYSICAL = ("noun.artifact", "noun.object", "noun.location", "noun.plant", "noun.animal")
_STILL = LISTS["positional"] | {"stand", "sit", "sleep", "wait", "rest", "hang", "park", "live"}


@dataclass(frozen=True)
class _Location:
    """ "Two miles | north of | Lyon"."""

    phrase: Node
    distance: tuple[str, ...]
    words: str
    ground: Node

    @property
    def position(self) -> Position:
        return POSITION_WORDS[self.words]

    def around(self, ground: Node) -> Node:
        """This wording, with another ground."""
        moved = in_role(ground, "pobj")
        return rebuild(Tree(self.phrase), self.ground, moved).as_role(self.phrase.dep).copy()


class Spatial(Component):
    """Relate two ways of placing a thing: "A is north of B" ≡ "B is south of A"."""

    phenomena = (Phenomenon.SPATIAL,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for source, target in pair.aligned:
            if not (source.right and target.right) or source.forms == target.forms:
                continue
            for new, old in product(_locations(target), _locations(source)):
                if old.distance != new.distance:
                    continue
                if _swaps(source, target, old, new):
                    yield from _turned_round(pair.source, source, old, new)
                elif pair.alignment.forward.get(old.ground) is new.ground:
                    yield from _reworded(pair.source, source, old, new)


def _locations(head: Node) -> Iterator[_Location]:
    for phrase in head.right:
        measure = phrase.child("npadvmod")
        distance = measure.forms if measure in phrase.left and measure else ()
        nodes = phrase.nodes[len(measure.nodes) if measure and distance else 0 :]
        if nodes[0].form not in _OPENERS:
            continue
        grounds = [n for n in nodes if n.dep == "pobj" and n.nodes[-1] is nodes[-1]]
        for ground in reversed(grounds):  # the longest wording first: "in front of", then "in"
            words = " ".join(node.form for node in nodes[: -len(ground.nodes)])
            if words in POSITION_WORDS:
                if ground.entity not in ("DATE", "TIME") and ground.tag != "CD":
                    yield _Location(phrase, distance, words, ground)
                break


def _swaps(source: Node, target: Node, old: _Location, new: _Location) -> bool:
    ours, theirs = source.subject, target.subject
    if not (ours and theirs and source.lemma in LISTS["positional"]):
        return False
    return ours.forms == new.ground.forms and theirs.forms == old.ground.forms


def _reworded(tree: MarkedTree, head: Node, old: _Location, new: _Location) -> Iterator[Edit]:
    if old.words == new.words or not (found := _between(old.position, new.position)):
        return
    relation, sure = found
    sure = sure and _is_physical(old.ground) and (head.lemma in _STILL or form_of(head).progressive)
    if relation is Relation.ALTERNATION:
        # Only one thing at one moment cannot be in both places.
        sure = sure and is_individual(tree, old.ground) and _is_one_moment(tree, head)
    yield _edit("other-position", old.phrase, new.around(old.ground), relation, sure, old, new)


def _turned_round(tree: MarkedTree, verb: Node, old: _Location, new: _Location) -> Iterator[Edit]:
    figure, converse = verb.subject, POSITIONS.get(old.position.converse)
    found = _between(converse, new.position) if converse else None
    if not (figure and found) or verb.child("conj") or form_of(verb).negation:
        return
    relation, sure = found
    if old.position.converse == "under":  # what is under a thing need not touch it
        relation = Relation.FORWARD if relation is Relation.EQUIVALENCE else relation
        sure = sure and relation is not Relation.REVERSE
    are_things = all(is_individual(tree, n) and _is_physical(n) for n in (figure, old.ground))
    is_bare = all(child is old.phrase for child in verb.right)
    sure = sure and are_things and is_bare and not old.position.relative
    if relation is Relation.ALTERNATION:
        sure = sure and _is_one_moment(tree, verb)
    turned = verb.swapping(old.phrase, new.around(figure))
    result = agree(with_subject(turned, in_role(old.ground, "nsubj")))
    yield _edit("converse-position", verb, result, relation, sure, old, new)


def _between(one: Position, other: Position) -> tuple[Relation, bool] | None:
    """The relation between two positions, and whether it always holds."""
    for holds, relation, sure in (
        (one is other, Relation.EQUIVALENCE, True),
        (other.name in one.implies, Relation.FORWARD, True),
        (other.name in one.likely_implies, Relation.FORWARD, False),
        (one.name in other.implies, Relation.REVERSE, True),
        (one.name in other.likely_implies, Relation.REVERSE, False),
        (other.name in one.excludes or one.name in other.excludes, Relation.ALTERNATION, True),
        (other.name in one.likely_excludes, Relation.ALTERNATION, False),
        (one.name in other.likely_excludes, Relation.ALTERNATION, False),
    ):
        if holds:
            return relation, sure
    return None


def _is_physical(noun: Node) -> bool:
    """One can be "under pressure", and "close to" or "behind" a friend, in no place at all."""
    if noun.is_name:
        return noun.entity in ("GPE", "LOC", "FAC") or bool(
            gazetteer.bearers(name_of(noun).text.lower())
        )
    senses = lexicon.common_senses(noun.lemma, "n")
    return any(sense.synset.lexname in _PHYSICAL for sense in senses)


def _is_one_moment(tree: MarkedTree, verb: Node) -> bool:
    form = form_of(verb)
    is_state = form.progressive or verb.lemma in LISTS["positional"]
    is_one = bool(verb.subject and is_individual(tree, verb.subject))
    return (
        is_one
        and is_state
        and form.tense == "present"
        and not form.perfect
        and verb.lemma in _STILL
    )


def _edit(
    rule: str,
    site: Node,
    result: Node,
    relation: Relation,
    sure: bool,
    old: _Location,
    new: _Location,
) -> Edit:
    bindings = {"X": old.words, "Y": new.words}
    return Edit(
        Phenomenon.SPATIAL,
        rule,
        site,
        result,
        relation,
        Scope.PHRASE,
        sure,
        True,
        bindings=bindings,
    )
