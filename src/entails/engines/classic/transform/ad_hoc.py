"""Edits that no rule vouches for, with which any sentence can be made into any other."""

import math
from collections.abc import Iterator, Set
from typing import NamedTuple

from entails.analysis.discourse import stem
from entails.analysis.nouns import determiner
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import Node
from entails.engines.classic.content_tree import ContentTree, is_light, word_relation
from entails.engines.classic.transform.scripts import Change, Changes, Draft, Slot, Way
from entails.knowledge.wordlists import WORDS
from entails.proof import Span

_MOST_WAYS = 4  # substitutions for one word, and as many places to insert it
_CORE_ROLES = {"nsubj", "dobj"}
_CONFLICTS = ("substitute: opposite", "substitute: number", "substitute: unrelated")
_IN_DOWNWARD_CONTEXT = {"broader": "narrower", "narrower": "broader"}
_WEAK_DETERMINERS = ("some", "definite", "generic", "numeral", "no")  # the last two: other edits


class _Option(NamedTuple):
    changes: Changes
    place: Node | None  # in the sentence: the word that is used, or that a new one is put over
    is_new: bool = False


class AdHocEdits:
    def __init__(self, source: MarkedTree, target: MarkedTree, in_text: Set[str]) -> None:
        """`in_text` holds the stems of the whole text."""
        self.source, self.target, self.in_text = source, target, in_text
        self.given, self.wanted = ContentTree(source), ContentTree(target)
        self.related = {
            word: {node: how for node in self.given.words if (how := word_relation(node, word))}
            for word in self.wanted.words
        }
        self.alike = {n for found in self.related.values() for n in found if not is_light(n)}
        self.above_alike = {up for node in self.alike for up in (node, *source.ancestors(node))}

    def draft(self, evidence: tuple[Span, ...], made: Changes) -> Draft:
        tops = [self._slot(word)[0] for word in self.wanted.dependents[None]]
        deletions = [self._deletion(node) for node in self.given.words]
        return Draft(evidence, (*made, *self._negation()), tops, deletions)

    def _slot(self, word: Node) -> tuple[Slot, list[_Option]]:
        below = {each: self._slot(each) for each in self.wanted.dependents[word]}
        options = list(self._substitutions(word))[:_MOST_WAYS]
        # An insertion would hide that the sentence says otherwise.
        if not (options and options[0].changes and options[0].changes[0].kind in _CONFLICTS):
            places = dict.fromkeys(o.place for _, found in below.values() for o in found if o.place)
            options += [
                _Option((self._insertion(word),), place, is_new=True)
                for place in list(places)[:_MOST_WAYS] or (None,)
            ]
        ways = [
            Way(each.changes, None if each.is_new or not each.place else self._at(each.place))
            for each in options
        ]
        dependents = [
            (slot, [[self._attachment(each, head, own) for own in found] for head in options])
            for each, (slot, found) in below.items()
        ]
        return Slot(ways, dependents), options

    def _at(self, node: Node) -> int:
        return self.given.words.index(node)

    def _substitutions(self, word: Node) -> Iterator[_Option]:
        related = self.related[word]
        found = [(node, how) for node, how in related.items() if how == "same"]
        if not found:
            found = sorted(related.items(), key=lambda each: each[1] != "opposite")
            found += self._stand_ins(word)
        if not (found or is_light(word) or self._is_in_text(word)):
            found = [(node, "unrelated") for node in self._rivals(word)]
        for node, how in found:
            if _polarity(self.source, node) == "down":
                how = _IN_DOWNWARD_CONTEXT.get(how, how)
            changes = [] if how == "same" else [Change(f"substitute: {how}", node.word, word.word)]
            yield _Option((*changes, *self._operators(node, word)), node)

    def _stand_ins(self, word: Node) -> Iterator[tuple[Node, str]]:
        """Another count of the same thing, and pronouns for what the text names elsewhere."""
        counted = self.wanted.heads[word] if word.dep == "nummod" else None
        is_known = word.is_noun and word.dep != "compound" and self._is_in_text(word)
        for node, head in self.given.heads.items():
            if counted and node.dep == "nummod" and head in self.related[counted]:
                yield node, "number"
            elif is_known and node.is_pronoun:
                yield node, "pronoun"

    def _rivals(self, word: Node) -> Iterator[Node]:
        """Words that the hypothesis lacks, in the very place where it has this one."""
        head, label = self.wanted.heads[word], self.wanted.label(word)
        for above, how in self.related[head].items() if head else ():
            for node in self.given.dependents[above] if how == "same" else ():
                is_spare = node not in self.alike and not is_light(node)
                if is_spare and self.given.label(node) == label:
                    yield node

    def _operators(self, node: Node, word: Node) -> Iterator[Change]:
        if node.is_noun and word.is_noun:
            old, new = determiner(self.source, node).name, determiner(self.target, word).name
            if old != new and new not in _WEAK_DETERMINERS:
                yield Change("requantify: noun", f"{old} {node.word}", f"{new} {word.word}")
        elif _polarity(self.source, node) == "none" != _polarity(self.target, word):
            yield Change("assert: embedded word", node.word, word.word)

    def _insertion(self, word: Node) -> Change:
        kind = _word_class(word)
        if kind != "light word" and self._is_in_text(word):
            kind += " from the text"
        elif kind != "light word" and _polarity(self.target, word) == "down":
            kind = "in a downward context"
        return Change(f"insert: {kind}", "", word.word)

    def _is_in_text(self, word: Node) -> bool:
        return any(stem(each.lower()) in self.in_text for each in (word.word, word.lemma))

    def _attachment(self, word: Node, head: _Option, own: _Option) -> Changes:
        """What it takes to put a word under its head, given where each of them is."""
        is_new = head.is_new or own.is_new
        if not head.place or not own.place or (is_new and head.place is own.place):
            return ()
        old, new = self.given.label(own.place), self.wanted.label(word)
        old_head, new_head = self.given.heads[own.place], self.wanted.heads[word]
        before = f"{own.place.word} ({old}{f' of {old_head.word}' if old_head else ''})"
        after = f"{word.word} ({new}{f' of {new_head.word}' if new_head else ''})"
        if is_new or old_head is not head.place:
            steps = self.given.distance(head.place, own.place) or 1
            kind = "to a new word" if is_new else "argument" if new in _CORE_ROLES else "modifier"
            return (Change(f"move: {kind}", before, after, math.log2(1 + steps)),)
        if old == new:
            return ()
        kind = "subject and object" if {old, new} == _CORE_ROLES else "role"
        return (Change(f"relabel: {kind}", before, after),)

    def _deletion(self, node: Node) -> Change:
        if _polarity(self.source, node) == "down" and not is_light(node):
            return Change("delete: in a downward context", node.word, "")
        governs = node in self.above_alike and not is_light(node)
        return Change(f"delete: {'governing word' if governs else 'word'}", node.word, "")

    def _negation(self) -> Changes:
        """Only a negation that stands over a word of the hypothesis counts."""
        old = [n for n in _negatives(self.source) if self.source.parent(n) in self.above_alike]
        new = _negatives(self.target)
        if bool(old) == bool(new):
            return ()
        said = (" ".join(node.word for node in side) for side in (old, new))
        return (Change("negate: sentence", next(said), next(said)),)


def _negatives(tree: MarkedTree) -> list[Node]:
    return [node for node in tree.nodes if node.form in WORDS["negatives"]]


def _polarity(tree: MarkedTree, node: Node) -> str:
    return tree.polarity.of_word(node).likely.polarity


def _word_class(word: Node) -> str:
    if is_light(word):
        return "light word"
    if word.is_name or word.tag == "CD":
        return "name" if word.is_name else "number"
    return {"n": "noun", "v": "verb"}.get(word.pos, "modifier")
