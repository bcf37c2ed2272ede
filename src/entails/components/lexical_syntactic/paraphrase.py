from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from entails.analysis import english
from entails.analysis.patterns import Match, base_forms, has_type, match
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import conjugate, form_of
from entails.components.base import Component
from entails.components.edit import Edit
from entails.components.pair import AlignedPair
from entails.knowledge.rules import Rule, is_variable
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation

_Direction = tuple[Rule, tuple[str, ...], tuple[str, ...], Relation]


class Paraphrase(Component):
    """Apply the rules of rule files, each in both directions: X buys Y ⊏ X acquires Y."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self.phenomena = tuple(dict.fromkeys(rule.phenomenon for rule in rules))

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        present, wanted = _vocabulary(pair.source.root), _vocabulary(pair.target.root)
        for key in sorted(wanted & self._by_target_word.keys()):
            for rule, source, target, relation in self._by_target_word[key]:
                if not base_forms(_key_word(source)) & present:
                    continue
                goal = next(filter(None, (match(target, node) for node in pair.target.nodes)), None)
                for node in pair.source.nodes if goal else ():
                    found = match(source, node)
                    if found and goal and _applies(rule, found, goal):
                        yield _edit(rule, found, goal, relation)

    @cached_property
    def _by_target_word(self) -> dict[str, list[_Direction]]:
        index = defaultdict(list)
        for rule in self.rules:
            for source, target, relation in (
                (rule.source, rule.target, rule.relation),
                (rule.target, rule.source, rule.relation.converse),
            ):
                for lemma in base_forms(_key_word(target)):
                    index[lemma].append((rule, source, target, relation))
        return index


def _key_word(pattern: tuple[str, ...]) -> str:
    """The word of a pattern that is least likely to occur by chance."""
    words = (item for item in pattern if not is_variable(item))
    return max(words, key=lambda item: (item not in WORDS["function"], len(item)))


def _vocabulary(root: Node) -> set[str]:
    return {node.lemma for node in root.nodes} | {form.lower() for form in root.forms}


def _applies(rule: Rule, found: Match, goal: Match) -> bool:
    if found.head.is_verb != goal.head.is_verb:
        return False
    return all(has_type(found.bindings[name], kind) for name, kind in rule.constraints.items())


def _edit(rule: Rule, found: Match, goal: Match, relation: Relation) -> Edit:
    """Put the hypothesis's wording around our phrases, and keep our tense and other dependents."""
    old, new = found.head, goal.filled(found.bindings)
    left = [child for child in old.left if child in found.extras]
    right = [child for child in old.right if child in found.extras]
    subjects = [child for child in new.left if child.dep in SUBJECTS]
    fronted = [c for c in left if old.subject in old.left[old.left.index(c) :]] if subjects else []
    middle = [child for child in left if child not in fronted]
    new = new.but(
        left=(*fronted, *subjects, *middle, *new.without(*subjects).left),
        right=(*new.right, *right),
    )
    form = form_of(old)
    if old.is_verb and form.tense:
        passive = bool(new.child("auxpass"))
        progressive = form.progressive and new.lemma != "be"
        new = conjugate(new, form.but(passive=passive, progressive=progressive))
    elif old.pos == new.pos and old.tag != new.tag and not (old.is_name or new.is_name):
        new = new.but(word=english.inflect(new.lemma, old.tag), tag=old.tag)
    return Edit(
        rule.phenomenon,
        rule.name,
        old,
        new,
        relation,
        sure=rule.probability == 1,
        is_choice=True,
        bindings={name: english.phrase(phrase) for name, phrase in found.bindings.items()},
    )
