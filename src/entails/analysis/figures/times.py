"""The time phrases of a sentence, and how two of them compare."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from entails.analysis.figures import dates
from entails.analysis.figures.dates import CYCLES, Date, read_date, read_relative
from entails.analysis.figures.intervals import Comparison, Interval, agreed
from entails.analysis.figures.runs import Run, runs_from
from entails.analysis.tree import Node, Tree
from entails.knowledge.measures import unit_named
from entails.logic import Relation

_SENSES = {
    **dict.fromkeys(("in", "on", "at", "during"), "at"),
    **dict.fromkeys(("before", "prior to", "earlier than"), "before"),
    **dict.fromkeys(("after", "later than"), "after"),
    **dict.fromkeys(("by", "on or before", "no later than"), "by"),
    **dict.fromkeys(("on or after", "no earlier than"), "not before"),
    **dict.fromkeys(("until", "till"), "until"),
    **{word: word for word in ("since", "from", "to", "through", "between")},
}
_GRAINS = {"in": ("month", "year", "era"), "on": ("day",), "at": ("minute",)}
_OPENERS = {words.split()[0] for words in _SENSES}
_EDGES = ("since", "from", "until", "to", "through")  # these mark where a stretch begins or ends
_DISTANCES = ("shortly", "just", "soon", "long", "right", "immediately", "well", "only", "not")
_QUALIFIERS = ("bc", "bce", "b.c.", "'s", "’s")


@dataclass(frozen=True)
class TimePhrase:
    run: Run
    sense: str  # a value of _SENSES
    date: Date

    @property
    def verb(self) -> Node:
        return self.run.verb

    def extent(self, interval: Interval) -> Interval:
        """The times that the phrase allows, given those of its date."""
        match self.sense:
            case "before":
                return Interval(None, interval.low, open_high=True)
            case "after":
                return Interval(interval.high, None, open_low=not interval.open_high)
            case "by":
                return Interval(None, interval.high, open_high=interval.open_high)
            case "not before":
                return Interval(interval.low, None)
        return interval


@lru_cache(maxsize=128)
def time_phrases(tree: Tree) -> tuple[TimePhrase, ...]:
    found: list[TimePhrase] = []
    free = 0
    for start, node in enumerate(tree.nodes):
        is_bare = node.dep == "npadvmod" and node.form in dates.WEEKDAYS
        if start < free or not (node.form in _OPENERS or is_bare):
            continue
        phrase = next(filter(None, map(_read, runs_from(tree, start, 9))), None)
        if phrase:
            free = start + len(phrase.run.nodes)
            found += [phrase] if _stands_alone(phrase) else []
    return tuple(found)


@lru_cache(maxsize=128)
def relative_runs(tree: Tree) -> tuple[Run, ...]:
    """Adverbials that may be dates once the present is known: "yesterday", "a year ago"."""
    runs = (
        Run(tree, node.nodes)
        for node in tree.nodes
        if node.dep in ("npadvmod", "advmod") and len(node.nodes) <= 3
    )
    return tuple(
        run
        for run in runs
        if run.words in dates.DAYS_FROM_TODAY
        or run.nodes[0].form in dates.STEPS_FROM_NOW
        or run.top.form == "ago"
    )


def resolve(run: Run, now: Date) -> TimePhrase | None:
    date = read_relative(run.words, now)
    return TimePhrase(run, "at", date) if date else None


def _read(run: Run) -> TimePhrase | None:
    parts = run.words.split()
    if run.words in dates.WEEKDAYS and (date := read_date(run.words)):
        return TimePhrase(run, "at", date)
    for length in (3, 2, 1):
        opener, rest = " ".join(parts[:length]), " ".join(parts[length:])
        if opener in _SENSES and rest:
            date = _window(rest) if opener == "between" else read_date(rest)
            if date and date.grain in _GRAINS.get(opener, (date.grain,)):
                return TimePhrase(run, _SENSES[opener], date)
    return None


def _window(words: str) -> Date | None:
    first, _, second = words.partition(" and ")
    start, end = read_date(first), read_date(second)
    if not (start and end and start.scale == end.scale and start.interval.precedes(end.interval)):
        return None
    whole = Interval(start.interval.low, end.interval.high, open_high=end.interval.open_high)
    inside = Interval(start.interval.high, end.interval.low, True, True)  # without its ends
    return Date(start.scale, whole, "era", rival=inside)


def _stands_alone(phrase: TimePhrase) -> bool:
    """False for "in 1500 cases", "on 5th Avenue", "two days after Monday" and "written by May"."""
    run = phrase.run
    before, after = run.previous, run.next
    if run.top.dep == "agent" and not run.words[-1].isdigit():
        return False
    if any(node.word in ("may", "march", "mar") for node in run.nodes):
        return False
    if after and after.form.lower() in _QUALIFIERS:
        return False
    if before and phrase.sense in ("before", "after"):
        unit = unit_named(before.form)
        if before.form in _DISTANCES or (unit and unit.dimension == "time"):
            return False
    if run.nodes[0].dep == "npadvmod" and run.strays:
        return False  # "every Monday"
    if phrase.sense == "from" and after and after.form == "to":
        return True  # "22:00 to 2" in "from 22:00 to 2 pm" is often parsed as one number
    modifies = any(top.dep in ("nummod", "nmod", "amod", "compound", "poss") for top in run.tops)
    is_cut_short = any(stray.dep == "pobj" for stray in run.strays)
    return not (modifies or is_cut_short) or _has_comma(run)


def _has_comma(run: Run) -> bool:
    return any("," in node.closes for node in run.nodes) or bool(run.next and run.next.opens)


def compare_times(source: TimePhrase, target: TimePhrase) -> Comparison | None:
    """The relation between the times that two phrases allow; None if they share no scale."""
    is_edge = source.sense in _EDGES or target.sense in _EDGES
    if is_edge and source.sense != target.sense:
        return None
    if source.date.scale != target.date.scale:
        return _across_scales(source, target)
    scale = source.date.scale
    if scale == "week":
        source, target = _with_nearer_sunday(source, target), _with_nearer_sunday(target, source)
    one, other = source.extent(source.date.interval), target.extent(target.date.interval)
    relation = one.relation(other)
    readings = (
        source.extent(first).relation(target.extent(second))
        for first in filter(None, (source.date.interval, source.date.rival))
        for second in filter(None, (target.date.interval, target.date.rival))
    )
    sure = agreed(readings) is relation and _keeps_order(scale, one, other)
    # "By 1990" may or may not take in 1990 itself.
    touches = source.date.interval.relation(target.date.interval) is not Relation.ALTERNATION
    if is_edge or (touches and (source.sense == "by") != (target.sense == "by")):
        sure = sure and is_edge and relation is Relation.EQUIVALENCE
    return Comparison(relation, sure, _note(scale, one, relation, other))


def _with_nearer_sunday(phrase: TimePhrase, other: TimePhrase) -> TimePhrase:
    """Sunday may open a week or close it: it comes before Tuesday, and after Friday."""
    if phrase.date.first != dates.WEEKDAYS.index("sunday") or other.date.first > 2:
        return phrase
    earlier = phrase.date.interval.map(lambda day: day - CYCLES["week"])
    return replace(phrase, date=replace(phrase.date, interval=earlier, rival=phrase.date.interval))


def _across_scales(source: TimePhrase, target: TimePhrase) -> Comparison | None:
    """3 March 2021 is also a day in March, and a Wednesday."""
    for fine, coarse in ((source, target), (target, source)):
        scale = coarse.date.scale
        if fine.sense == "at" and (implied := fine.date.implied.get(scale)):
            allowed = coarse.extent(coarse.date.interval)
            relation = implied.relation(allowed)
            if not relation.contradicts:
                relation = Relation.FORWARD if relation.entails else Relation.INDEPENDENCE
            if fine is source:
                note = _note(scale, implied, relation, allowed)
                return Comparison(relation, coarse.sense == "at", note)
            note = _note(scale, allowed, relation.converse, implied)
            return Comparison(relation.converse, False, note)
    return None


def _keeps_order(scale: str, one: Interval, other: Interval) -> bool:
    """False where the nearer way round is past the turn: 1 a.m. may well be after 11 p.m."""
    ends = one.ends + other.ends
    if scale not in CYCLES or len(ends) == 4:
        return True
    return 2 * (max(ends) - min(ends)) <= CYCLES[scale]


def _note(scale: str, one: Interval, relation: Relation, other: Interval) -> str:
    show = partial(dates.show, scale)
    return f"{one.show(show)} {relation.symbol} {other.show(show)}"
