"""The ways to finish a derivation, packed as plain data, and the cheapest of them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from entails.proof import Span

Costs = Mapping[str, float]


class Change(NamedTuple):
    kind: str  # "action: circumstance". Each kind has one cost.
    source: str
    target: str
    amount: float = 1.0
    rule: str = ""  # where a component made the change


Changes = tuple[Change, ...]


class Way(NamedTuple):
    """One way to get a word of the hypothesis."""

    changes: Changes
    uses: int | None  # the position of the word of the sentence that it is made from


@dataclass(frozen=True, slots=True)
class Slot:
    """A word of the hypothesis."""

    ways: Sequence[Way]
    # Each dependent, with what it takes to attach it: for each way of this word, for each of its.
    dependents: Sequence[tuple["Slot", Sequence[Sequence[Changes]]]] = ()


@dataclass(frozen=True, slots=True)
class Draft:
    """A sentence of the text, some rules applied to it, and the ad-hoc edits that could follow."""

    evidence: tuple[Span, ...]
    made: Changes
    tops: Sequence[Slot] = ()
    deletions: Sequence[Change] = ()  # of each word of the sentence, should it go unused


class Script(NamedTuple):
    changes: Changes
    evidence: tuple[Span, ...]


class _Choice(NamedTuple):
    cost: float
    changes: Changes
    used: tuple[int | None, ...]


def price(changes: Iterable[Change], costs: Costs) -> float:
    return sum((costs[change.kind] * change.amount for change in changes), 0.0)


def cheapest(claims: Iterable[Sequence[Draft]], costs: Costs) -> Script:
    """The script for a hypothesis, given the drafts for each of its sentences."""
    best = [
        min((_finished(draft, costs) for draft in drafts), key=lambda s: price(s.changes, costs))
        for drafts in claims
    ]
    return Script(
        tuple(change for script in best for change in script.changes),
        tuple(dict.fromkeys(span for script in best for span in script.evidence)),
    )


def _finished(draft: Draft, costs: Costs) -> Script:
    chosen = [min(_choices(top, costs), key=lambda each: each.cost) for top in draft.tops]
    used = {position for choice in chosen for position in choice.used}
    unused = (change for at, change in enumerate(draft.deletions) if at not in used)
    edits = (change for choice in chosen for change in choice.changes)
    return Script((*draft.made, *edits, *_merged(unused)), draft.evidence)


def _choices(slot: Slot, costs: Costs) -> list[_Choice]:
    """For each way to get a word, the cheapest way to get its whole phrase."""
    below = [(_choices(dependent, costs), links) for dependent, links in slot.dependents]
    found = []
    for number, (changes, uses) in enumerate(slot.ways):
        cost, used = price(changes, costs), [uses]
        for choices, links in below:
            options = zip(choices, links[number], strict=True)
            totals = [choice.cost + price(link, costs) for choice, link in options]
            best = totals.index(min(totals))
            cost += totals[best]
            changes += choices[best].changes + links[number][best]
            used += choices[best].used
        found.append(_Choice(cost, changes, tuple(used)))
    return found


def _merged(deletions: Iterable[Change]) -> Iterator[Change]:
    """The thirtieth word that is dropped from a long sentence matters less than the first."""
    words = defaultdict(list)
    for change in deletions:
        words[change.kind].append(change.source)
    for kind, dropped in words.items():
        yield Change(kind, ", ".join(dropped), "", math.log2(1 + len(dropped)))
