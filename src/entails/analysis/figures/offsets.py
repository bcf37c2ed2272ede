"""Times given as a distance from the present: "in 5 days", "within an hour", "a year ago"."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from entails.analysis.figures.amounts import Amount
from entails.analysis.figures.intervals import Comparison, Interval
from entails.analysis.figures.quantities import Mention, compare, mentions
from entails.analysis.figures.runs import Run
from entails.analysis.tree import Tree
from entails.analysis.verbs import finite_form
from entails.logic import Relation


@dataclass(frozen=True)
class Offset:
    run: Run
    sense: str  # "in", "within", "before", "after" or "ago"
    amount: Amount  # the distances that it allows


@lru_cache(maxsize=128)
def offsets(tree: Tree) -> tuple[Offset, ...]:
    periods = (each for each in mentions(tree) if each.amount.unit.dimension == "time")
    return tuple(filter(None, map(_offset, periods)))


def _offset(mention: Mention) -> Offset | None:
    run, amount = mention.run, mention.amount
    before, after = run.previous, run.next
    if mention.counted and len(run.tops) == 1:
        return None
    if after and after.form == "ago" and after is not run.tree.root:
        return Offset(run.joined(Run(run.tree, (after,))), "ago", amount)
    if not before or before.form not in ("in", "within", "before", "after"):
        return None
    # Of the past, "in two hours" says how long a thing took, and "after two hours" says when.
    is_future = finite_form(run.tree, before).tense == "will"
    if before is run.tree.root or not (is_future or before.form == "within"):
        return None
    if before.form != "in":
        if amount.kind != "bare":
            return None
        interval = Interval(0, amount.value, open_high=before.form == "before")
        if before.form == "after":
            interval = Interval(amount.value, None, open_low=True)
        amount = replace(amount, interval=interval, kind="bounded")
    return Offset(run.joined(Run(run.tree, (before,))), before.form, amount)


def compare_offsets(source: Offset, target: Offset) -> Comparison | None:
    if (source.sense == "ago") != (target.sense == "ago"):
        return None
    found = compare(source.amount, target.amount, is_exact=True)
    if not found or found.relation is Relation.EQUIVALENCE:
        return found
    # "After 3 days" may mean "in 3 days", which in turn is good only to the nearest day.
    loose = replace(source.amount, interval=source.amount.interval.widened(Fraction(1, 2)))
    check = compare(loose, target.amount, is_exact=True)
    holds = check is not None and check.sure and check.relation is found.relation
    return found.provided(holds and "after" not in (source.sense, target.sense))
