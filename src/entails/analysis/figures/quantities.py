"""The amounts of a sentence, and how two amounts compare."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from entails.analysis.figures.amounts import PARTS, VAGUE, Amount, read_amount
from entails.analysis.figures.intervals import Comparison, Interval, agreed
from entails.analysis.figures.numbers import is_year
from entails.analysis.figures.runs import Run, runs_from
from entails.analysis.tree import Node, Tree
from entails.knowledge.measures import (
    CHANGING,
    COUNT,
    PERCENT,
    Unit,
    are_comparable,
    is_exact_conversion,
)
from entails.logic import Relation

_NUMERIC = re.compile(rf"\d|\b(?:{'|'.join((*PARTS, *VAGUE))}|thirds|quarters)\b| of$|-year")
_PERIODS = ("minute", "hour", "day", "week", "month", "year", "decade", "century")
_ROUNDING = Fraction(1, 20)  # the most that a rounded figure may be off by


@dataclass(frozen=True)
class Mention:
    run: Run
    amount: Amount

    @property
    def counted(self) -> Node | None:
        """The noun that it stands before: "houses" in "62 houses" or "half of the houses"."""
        top = self.run.tops[-1]
        is_determiner = top.dep in ("nummod", "predet", "det", "amod", "compound", "nmod")
        return self.run.tree.parent(top) if is_determiner else None

    @property
    def whole(self) -> Node | None:
        """The noun after its "of": "voters" in "60% of voters" or "hundreds of voters"."""
        of = self.run.top.preposition("of")
        return of.child("pobj") if of else None

    @property
    def preposition(self) -> Node | None:
        phrase = self.counted or self.run.top
        return self.run.tree.parent(phrase) if phrase.dep == "pobj" else None


@lru_cache(maxsize=128)
def mentions(tree: Tree) -> tuple[Mention, ...]:
    numeric = [at for at, node in enumerate(tree.nodes) if _is_numeric(node)]
    found: list[Mention] = []
    free = 0
    for start in sorted({start for at in numeric for start in range(max(at - 3, 0), at + 1)}):
        if start >= free and (mention := _mention_at(tree, start)):
            found.append(mention)
            free = start + len(mention.run.nodes)
    return tuple(found)


def _is_numeric(node: Node) -> bool:
    return node.tag == "CD" or node.form in _PERIODS or bool(_NUMERIC.search(node.form))


def _mention_at(tree: Tree, start: int) -> Mention | None:
    first = tree.nodes[start]
    if first.dep == "prep" and first.form != "between":
        return None  # "over 5 years" may mean "during"
    for run in runs_from(tree, start, 7):
        words = run.words.removesuffix(" of") if run.nodes[-1].tag == "DT" else run.words
        if amount := read_amount(words):
            if amount.unit.name.startswith("degree_") and _is_difference(run):
                # Warmer by 5 °C is warmer by 9 °F, and not by 41.
                amount = replace(amount, unit=Unit(f"delta_{amount.unit.name}", "warming"))
            mention = Mention(run, amount)
            return mention if _is_amount(mention) else None
    return None


def _is_difference(run: Run) -> bool:
    before, after = run.previous, run.next
    if after and (after.tag in ("JJR", "RBR") or after.form in ("above", "below", "of")):
        return True
    return bool(before and (before.form == "by" or before.lemma in CHANGING))


def _is_amount(mention: Mention) -> bool:
    """False for a number that names: "room 12", "1994", "9 pm", "the first half"."""
    run, unit = mention.run, mention.amount.unit
    if unit == PERCENT and not re.search(r"\d|cent", run.words):
        return not run.strays or run.strays[0].form == "of"
    if unit != COUNT:
        return not (run.words.startswith("a") and run.previous and run.previous.is_noun)  # a rate
    noun = mention.counted
    if noun:
        is_clock = noun.form.lower().replace(".", "") in ("am", "pm", "is", "o'clock")
        return run.top.dep not in ("nmod", "compound") and not (is_clock or noun.is_name)
    return run.top.dep != "appos" and not any(is_year(node.word) for node in run.nodes)


def compare(
    source: Amount, target: Amount, *, is_exact: bool, is_downward: bool = False
) -> Comparison | None:
    """Unless `is_exact`, a bare number may mean "at least", and both readings must agree."""
    if not are_comparable(source.unit, target.unit) or source.suffix != target.suffix:
        return None
    given = source.to(target.unit)
    relation, sure = _relation(given, target, is_exact, is_downward)
    is_loose = not is_exact_conversion(source.unit, target.unit)
    if relation is Relation.ALTERNATION:
        relation = _by_rounding(source, target, is_loose) or relation
        sure = sure and relation is Relation.ALTERNATION
        # A child of 14 months is one year old.
        is_whole_part = given.value is not None and int(given.value) == target.value
        sure = sure and not (is_whole_part and source.unit != target.unit)
    if is_loose:
        margin = max(abs(Fraction(end)) for end in given.interval.ends) / 4
        sure = sure and given.interval.widened(margin).relation(target.interval) is relation
    # A range may give the ends of a span, and not limits on one value: "pages 20 to 30".
    if {"approximate", "ceiling"} & {source.kind, target.kind} or source.value is None:
        sure = sure and relation is Relation.EQUIVALENCE
    conversion = f"{source} {'≈' if is_loose else '='} " if source.unit != target.unit else ""
    note = f"{conversion}{given} {relation.symbol} {target}"
    return Comparison(relation, sure and not (source.is_guessed or target.is_guessed), note)


def _relation(
    source: Amount, target: Amount, is_exact: bool, is_downward: bool
) -> tuple[Relation, bool]:
    exact = source.interval.relation(target.interval)
    is_same_figure = source.value is not None and source.value == target.value
    if is_same_figure and {source.kind, target.kind} == {"approximate", "bare"}:
        is_reached = not (source.interval.open_high or target.interval.open_high)  # not "nearly"
        return (Relation.EQUIVALENCE if is_reached else Relation.INDEPENDENCE), False
    if source.kind == target.kind == "ceiling" and not is_same_figure:
        return Relation.INDEPENDENCE, True  # a hall for up to 60 is no hall for up to 100
    if is_exact:
        return exact, True
    at_least = _at_least(source).relation(_at_least(target))
    if relation := agreed((exact, at_least)):
        return relation, True
    # "More than 200 died" is often reported as "200 died".
    is_floor = is_same_figure and source.interval.high is None
    return (at_least if is_downward or is_floor else exact), False


def _at_least(amount: Amount) -> Interval:
    return replace(amount.interval, high=None) if amount.kind == "bare" else amount.interval


def _by_rounding(source: Amount, target: Amount, is_loose: bool) -> Relation | None:
    """3.46 million is likely 3.5 million, and 26.2 miles are likely 42 km."""
    for fine, coarse, relation in (
        (source, target, Relation.FORWARD),
        (target, source, Relation.REVERSE),
    ):
        value = fine.to(coarse.unit).value
        if value is None or not coarse.value or {fine.kind, coarse.kind} != {"bare"}:
            return None
        error = abs(value - coarse.value)
        is_rounded = (coarse.may_be_rounded or fine.unit != coarse.unit) and (
            is_loose or error <= _last_place(coarse.value) / 2
        )
        if is_rounded and error <= abs(coarse.value) * _ROUNDING:
            return relation
    return None


def _last_place(value: Fraction) -> Fraction:
    """100 for 2,300, and 0.1 for 3.5."""
    places = (Fraction(10) ** power for power in range(15, -7, -1))
    return next((place for place in places if not value % place), Fraction(1))
