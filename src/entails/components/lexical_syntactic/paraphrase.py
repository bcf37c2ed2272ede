from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations

from entails.analysis import english
from entails.analysis.patterns import (
    Match,
    base_forms,
    has_type,
    is_written,
    match,
    vocabulary,
    written,
)
from entails.analysis.polarity import MarkedTree
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import form_of
from entails.components.base import Component
from entails.components.edit import Edit, Scope, apply
from entails.components.lexical_syntactic.rewording import reworded
from entails.components.pair import AlignedPair
from entails.components.syntactic.active_passive import can_change_places
from entails.knowledge.rule_shapes import shapes
from entails.knowledge.rules import ARTICLES, Origin, Pattern, Rule, is_variable
from entails.knowledge.wordlists import WORDS
from entails.logic import Relation

_NOTES = {
    Origin.USER: "Your rule, from {place}.",
    Origin.MINED: "A mined rule that has not been accepted, from {place}.",
    Origin.VERBOCEAN: "A relation in VerbOcean, which is often wrong, from {place}.",
}
_SETTINGS = ("in", "on", "at", "during", "since", "until")


@dataclass(frozen=True, slots=True)
class _Direction:
    rule: Rule
    source: Pattern
    target: Pattern
    relation: Relation


@dataclass(frozen=True)
class Suggestion(Edit):
    """An edit that is unsure only because nobody vouches for its rule, which the user gave."""

    probability: float = 1.0


class Paraphrase(Component):
    """Apply the rules of rule files, each in both directions: X buys Y ⊏ X acquires Y."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self.phenomena = tuple(dict.fromkeys(rule.phenomenon for rule in rules))

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for direction in self._candidates(pair):
            edits = list(_phrase_edits(pair, direction))
            yield from edits
            if _is_only_difference(pair, direction) and not any(_arrives(pair, e) for e in edits):
                old, new = pair.source.root, pair.target.root.copy()
                yield _edit(direction, old, new, Scope.SENTENCE)

    def words_supplied(self, pair: AlignedPair) -> set[str]:
        """The words that asserted rules, and the user's, could bring into the sentence."""
        wanted = (
            each
            for each in self._candidates(pair)
            if each.rule.is_asserted or each.rule.origin is not Origin.BUILT_IN
        )
        return {form for each in wanted for item in each.target for form in base_forms(item)}

    def _candidates(self, pair: AlignedPair) -> Iterator[_Direction]:
        """The rules that have one side's words in the sentence, and the other's in the goal."""
        present, wanted = vocabulary(pair.source.root), vocabulary(pair.target.root)
        for key in sorted(wanted & self._by_target_word.keys()):
            for direction in self._by_target_word[key]:
                if _occurs(direction.source, present) and _occurs(direction.target, wanted):
                    yield direction

    @cached_property
    def _by_target_word(self) -> dict[str, list[_Direction]]:
        index = defaultdict(list)
        # Of two unsure rules that make the same edit, the search keeps the first: the user's.
        for rule in sorted(
            self.rules, key=lambda r: r.origin is Origin.BUILT_IN and not r.is_asserted
        ):
            for direction in (
                _Direction(rule, rule.source, rule.target, rule.relation),
                _Direction(rule, rule.target, rule.source, rule.relation.converse),
            ):
                for lemma in base_forms(_key_word(direction.target)):
                    index[lemma].append(direction)
        return index


def _key_word(pattern: Pattern) -> str:
    """The word of a pattern that is least likely to occur by chance."""
    words = (item for item in pattern if not is_variable(item) and item not in (*ARTICLES, "'s"))
    return max(words, key=lambda item: (item not in WORDS["function"], len(item)))


def _occurs(pattern: Pattern, words: set[str]) -> bool:
    for item in pattern:
        if base_forms(item).isdisjoint(words) and not (is_variable(item) or item in ARTICLES):
            return False
    return True


def _phrase_edits(pair: AlignedPair, direction: _Direction) -> Iterator[Edit]:
    rule, done = direction.rule, set()
    for source, target in shapes(direction.source, direction.target):
        for goal in _matches(rule, target, pair.target):
            for found in _matches(rule, source, pair.source):
                if (found.head, goal.head) in done or not _fits(rule, found, goal):
                    continue
                done.add((found.head, goal.head))
                yield _edit(
                    direction,
                    found.head,
                    reworded(found, goal),
                    Scope.WORD,
                    {name: english.phrase(phrase) for name, phrase in found.bindings.items()},
                    _keeps_meaning(pair.source, found, goal),
                )


def _matches(rule: Rule, pattern: Pattern, tree: MarkedTree) -> Iterator[Match]:
    for node in tree.nodes:
        if rule.verbs_only and not node.is_verb:
            continue
        found = match(pattern, node)
        if found and (rule.is_term or not found.leaves_out_complement):
            yield found


def _fits(rule: Rule, found: Match, goal: Match) -> bool:
    # Where the parser tags the two sides differently, only the rule's own forms can be trusted.
    is_literal = rule.is_term and found.is_as_written and goal.is_as_written
    is_literal = is_literal or (found.head.is_preposition and goal.head.is_preposition)  # owing to
    is_predicate = found.head.child("auxpass") or goal.head.child("auxpass")  # needs "is" too
    if found.head.is_verb != goal.head.is_verb and (is_predicate or not is_literal):
        return False
    if _changes_subject(found, goal) and any(each.dep == "conj" for each in found.extras):
        return False  # the other verb would get the new subject
    if is_variable(found.pattern[0]) and any(each.dep in SUBJECTS for each in found.extras):
        return False
    return all(
        name in found.bindings and has_type(found.bindings[name], kind)
        for name, kind in rule.constraints.items()
    )


def _changes_subject(found: Match, goal: Match) -> bool:
    return (
        bool(found.bindings)
        and is_variable(found.pattern[0])
        and found.pattern[0] != goal.pattern[0]
    )


def _keeps_meaning(tree: MarkedTree, found: Match, goal: Match) -> bool:
    """Moving phrases can change the scope of quantifiers, and who "must" or acts "gladly"."""
    order = [item for item in goal.pattern if is_variable(item)]
    for one, other in combinations(filter(is_variable, found.pattern), 2):
        phrases = found.bindings[one], found.bindings[other]
        is_swapped = order.index(one) > order.index(other)
        if is_swapped and not can_change_places(tree, found.head, *phrases):
            return False
    if not _changes_subject(found, goal):
        return True
    is_plain = form_of(found.head).tense in ("past", "present", "will")
    return is_plain and all(map(_is_neutral_to_subject, found.extras))


def _is_neutral_to_subject(extra: Node) -> bool:
    """A time or a named place is the same for all who take part; "at a loss" is not."""
    setting = extra.child("pobj") if extra.lemma in _SETTINGS else extra
    is_setting = setting is not None and (has_type(setting, "time") or has_type(setting, "place"))
    return is_setting or extra.dep in ("aux", "neg", "mark")


def _is_only_difference(pair: AlignedPair, direction: _Direction) -> bool:
    """Whether two names of one thing are all that differs, however the parser took them."""
    if direction.relation is not Relation.EQUIVALENCE or not direction.rule.is_term:
        return False
    if direction.rule.verbs_only or any(node.quoted for node in pair.source.nodes):
        return False
    ours = _contexts(direction.source, pair.source.root)
    return not ours.isdisjoint(_contexts(direction.target, pair.target.root))


def _arrives(pair: AlignedPair, edit: Edit) -> bool:
    return apply(pair.source, edit).after.root.forms == pair.target.root.forms


def _contexts(term: Pattern, root: Node) -> set[tuple[Pattern, Pattern]]:
    """The words before and after each place where a term stands just as it is written."""
    words = written(root)
    plain = tuple("a" if word == "an" else word.lower() for word in words)
    return {
        (plain[:at], plain[at + len(term) :])
        for at in range(len(words) - len(term) + 1)
        if all(map(is_written, term, words[at:]))
    }


def _edit(
    direction: _Direction,
    old: Node,
    new: Node,
    scope: Scope,
    bindings: dict[str, str] | None = None,
    sure: bool = True,
) -> Edit:
    rule = direction.rule
    note = _NOTES.get(rule.origin, "A built-in rule.")
    note = ("A rule that you accepted, from {place}." if rule.accepted else note).format(
        place=f"{rule.place} ({rule.found_in})" if rule.found_in else rule.place
    )
    if rule.probability < 1 and not rule.accepted:
        note += f" Its probability is {rule.probability:g}."
    is_suggested = sure and not rule.is_asserted and rule.origin is not Origin.BUILT_IN
    make = partial(Suggestion, probability=rule.probability) if is_suggested else Edit
    return make(
        rule.phenomenon,
        rule.name,
        old,
        new,
        direction.relation,
        scope,
        sure=sure and rule.is_asserted,
        is_choice=True,
        bindings=bindings or {},
        note=note,
    )
