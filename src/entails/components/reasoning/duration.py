from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from entails.analysis.alignment import open_words, similarity
from entails.analysis.figures.amounts import Amount, exactly
from entails.analysis.figures.dates import CYCLES, Date
from entails.analysis.figures.intervals import Comparison
from entails.analysis.figures.quantities import compare, mentions
from entails.analysis.figures.runs import Run
from entails.analysis.figures.times import TimePhrase, time_phrases
from entails.analysis.tree import Node, Tree
from entails.analysis.verbs import form_of
from entails.components.base import Component
from entails.components.edit import Edit, Scope
from entails.components.pair import AlignedPair
from entails.components.reasoning.clauses import is_plain, replacement
from entails.knowledge.measures import CHANGING, MEASURE_WORDS, UNITS
from entails.logic import Relation
from entails.proof import Phenomenon


@dataclass(frozen=True)
class _Length:
    """How long a clause is said to hold: "for two hours", "lasted two hours"."""

    run: Run
    verb: Node
    amount: Amount


class Duration(Component):
    """Work out a length of time from its ends: from 2 p.m. to 4 p.m. ⊏ for two hours."""

    phenomena = (Phenomenon.TEMPORAL,)

    def edits(self, pair: AlignedPair) -> Iterator[Edit]:
        for wanted in _lengths(pair.target):
            for start, end in pairwise(time_phrases(pair.source)):
                if found := _compare(start, end, wanted.amount):
                    rule = _from_to if start.verb is end.verb else _start_and_end
                    if edit := rule(start, end, wanted, found):
                        yield edit
            yield from _optional_for(pair.source, wanted)


def _lengths(tree: Tree) -> Iterator[_Length]:
    for mention in mentions(tree):
        run, before = mention.run, mention.run.previous
        if mention.amount.unit.dimension != "time" or mention.whole or not before:
            continue
        verb = tree.clause(run.top)
        if before.form == "for" and before is not tree.root:
            yield _Length(run.joined(Run(tree, (before,))), verb, mention.amount)
        elif before is verb and verb.term in MEASURE_WORDS["lasting"] and not mention.counted:
            yield _Length(run, verb, mention.amount)


def _optional_for(tree: Tree, wanted: _Length) -> Iterator[Edit]:
    """ "Lasted two hours" and "lasted for two hours" say the same."""
    for given in _lengths(tree):
        has_for = {each.run.nodes[0].form == "for" for each in (given, wanted)}
        if len(has_for) == 1 or given.verb.lemma != "last":
            continue
        found = compare(given.amount, wanted.amount, is_exact=True)
        rule = "compare-durations"
        if found and (edit := replacement(Phenomenon.TEMPORAL, rule, given.run, wanted.run, found)):
            yield edit


def elapsed(start: Date, end: Date) -> Amount | None:
    """The time from a start to the next end, in the unit that they are given in."""
    if (start.scale, start.grain) != (end.scale, end.grain) or start.grain == "era":
        return None
    steps, cycle = end.first - start.first, CYCLES.get(start.scale)
    if start.grain == "year":
        steps = end.day.year - start.day.year
    elif start.grain == "month":
        steps = 12 * (end.day.year - start.day.year) + end.day.month - start.day.month
        cycle = cycle and 12
    if cycle and start.scale != "month":  # how long the month is, we cannot tell
        steps %= cycle
    return exactly(Fraction(steps), UNITS[start.grain]) if steps > 0 else None


def _compare(start: TimePhrase, end: TimePhrase, wanted: Amount) -> Comparison | None:
    length = elapsed(start.date, end.date)
    found = length and compare(length, wanted, is_exact=True)
    if not (length and found):
        return None
    if start.date.grain == "minute":
        sure = not (start.date.rival or end.date.rival)
    else:
        # From Monday to Wednesday is two days, or three if both ends count.
        loose = compare(replace(length, interval=length.interval.widened(1)), wanted, is_exact=True)
        sure = loose is not None and loose.sure and loose.relation is found.relation
    relation = Relation.FORWARD if found.relation.entails else found.relation
    note = f"{start.run.text} … {end.run.text}: {found.note}"
    return Comparison(relation, found.sure and sure, note)


def _from_to(start: TimePhrase, end: TimePhrase, wanted: _Length, found: Comparison) -> Edit | None:
    is_stretch = start.sense == "from" and end.sense in ("to", "until", "through")
    if not is_stretch or start.run.next is not end.run.nodes[0]:
        return None
    verb, run = start.verb, start.run.joined(end.run)
    if verb.term in CHANGING or verb.term in MEASURE_WORDS["dating"]:
        return None  # "moved from Monday to Friday"
    # Whoever worked from two to four may also have worked at other times.
    is_whole = verb.lemma == "last" and run.tree.parent(run.top) is verb and not run.strays
    found = found.provided(is_whole and end.sense != "through" and is_plain(run, verb))
    return replacement(Phenomenon.TEMPORAL, "work-out-duration", run, wanted.run, found)


def _start_and_end(
    start: TimePhrase, end: TimePhrase, wanted: _Length, found: Comparison
) -> Edit | None:
    """ "It began on Monday and ended on Friday" likely gives "It lasted four days"."""
    first, second = start.verb, end.verb
    ends = end.sense == "until" or (end.sense == "at" and second.term in MEASURE_WORDS["ending"])
    if not (start.sense == "at" and first.term in MEASURE_WORDS["starting"] and ends):
        return None
    if second not in first.all("conj") or second.subject:
        return None
    ends_run = start.run.joined(end.run)
    if not (is_plain(ends_run, first) and is_plain(wanted.run, wanted.verb)):
        return None
    if not _is_same_episode(first, wanted):
        return None
    return Edit(
        Phenomenon.TEMPORAL,
        "duration-from-start-and-end",
        first,
        wanted.verb.copy(),
        found.relation,
        Scope.PHRASE,
        sure=False,
        is_choice=True,
        bindings={"X": ends_run.text, "Y": wanted.run.text},
        note=f"{found.note}, if both clauses are about the same episode",
    )


def _is_same_episode(start: Node, wanted: _Length) -> bool:
    """Whether a clause describes what another says has started, with at most one new noun."""
    verb, subject = wanted.verb, wanted.verb.subject

    def is_known(node: Node) -> bool:
        return any(node.lemma == old.lemma or similarity(old, node) for old in start.nodes)

    if not subject or (form_of(verb).tense == "will") != (form_of(start).tense == "will"):
        return False
    words = [node for node in open_words(verb) if node not in (verb, *wanted.run.nodes)]
    new = [node for node in words if not is_known(node) and not _has_owner(start, node)]
    if len(new) > 1 or any(not node.is_noun or node.is_name for node in new):
        return False
    if new == [subject] and not any(is_known(child) for child in subject.all("compound")):
        return False
    is_copular = verb.lemma == "be" and start.lemma == "become"
    if verb.term in MEASURE_WORDS["lasting"] or is_copular or is_known(verb):
        return True
    # To begin a book is to begin doing something with it, and a match is something that its
    # parties do: the verb is understood.
    has_same_object = bool(start.child("dobj") and verb.child("dobj"))
    parties = start.subject.preposition("between") if start.subject else None
    return has_same_object or bool(parties and subject.form in parties.forms)


def _has_owner(clause: Node, pronoun: Node) -> bool:
    """ "Their tour" supplies "they"."""
    owners = {"i": "my", "we": "our", "he": "his", "she": "her", "they": "their"}
    return owners.get(pronoun.form) in clause.forms
