"""Numbers and dates: another spelling, another unit, or a bound."""

import re
from collections.abc import Iterator
from fractions import Fraction

from entails.analysis.figures.numbers import is_year, read_number, split_bound
from entails.analysis.figures.quantities import Mention, mentions
from entails.analysis.figures.times import TimePhrase, time_phrases
from entails.analysis.tree import Node, word
from entails.components import Move
from entails.generation.seed import Seed
from entails.knowledge.measures import COUNT
from entails.proof import Phenomenon

_SMALL = "two three four five six seven eight nine ten eleven twelve"
_SPELLED = dict(enumerate(_SMALL.split(), start=2))
_SPELLINGS = {name: str(number) for number, name in _SPELLED.items()}
_SPELLINGS |= {"%": "percent", "U.S.": "US", "U.K.": "UK", "U.N.": "UN", "e-mail": "email"}
_SPELLINGS |= {second: first for first, second in _SPELLINGS.items() if second != "percent"}
_FIGURE = re.compile(r"([$£€]?)([\d,.]+|[a-z]+)( [mb]illion)?")
_SMALLER_UNITS = {
    **dict.fromkeys(("km", "kilometre", "kilometer"), (1000, "meters")),
    **dict.fromkeys(("kg", "kilogram"), (1000, "grams")),
    "hour": (60, "minutes"),
    "week": (7, "days"),
    "year": (12, "months"),
}
_MAX_CONVERTED = 5  # nobody says "360 months"
_FIRST_YEAR, _LAST_YEAR = 1100, 2090  # so that a year in another decade still reads as one


def spellings(seed: Seed) -> Iterator[Move]:
    for node in seed.nodes:
        other, head = _SPELLINGS.get(node.word), seed.tree.parent(node)
        if not other or not head:
            continue
        if node.tag == "CD":
            is_count = (
                node.dep == "nummod"
                and head.tag == "NNS"
                and head.word != head.lemma
                and not node.children
            )
            if not is_count or (node is seed.nodes[0] and other.isdigit()):
                continue
        yield from seed.changing(Phenomenon.FORMAT, node, node.but(word=other, lemma=other.lower()))


def bounds(seed: Seed) -> Iterator[Move]:
    for mention in mentions(seed.tree):
        for number, words in _bounds(mention):
            yield from seed.changing(
                Phenomenon.QUANTITY, number, number.but(word=words, lemma=words)
            )


def units(seed: Seed) -> Iterator[Move]:
    for mention in mentions(seed.tree):
        unit, value = mention.run.top, mention.amount.value
        number = unit.child("nummod")
        if not (number and value and unit.lemma in _SMALLER_UNITS and not mention.counted):
            continue
        factor, name = _SMALLER_UNITS[unit.lemma]
        if unit.left == (number,) and read_number(number.form) == value <= _MAX_CONVERTED:
            count = word(_written(value * factor), "CD", "nummod")
            smaller = unit.but(word=name, lemma=name.removesuffix("s"), tag="NNS", left=(count,))
            yield from seed.changing(Phenomenon.QUANTITY, unit, smaller)


def dates(seed: Seed) -> Iterator[Move]:
    for time in filter(_is_only_date, time_phrases(seed.tree)):
        site = time.run.holder
        for phrase in _other_times(time):
            if phrase.form == "in" or not {"before", "after"} & seed.lemmas:
                yield from seed.changing(
                    Phenomenon.TEMPORAL, site, time.run.replaced_in(site, phrase)
                )


def _bounds(mention: Mention) -> Iterator[tuple[Node, str]]:
    """A lower bound that the amount meets, and an upper one that it breaks."""
    numbers = [node for node in mention.run.nodes if node.tag == "CD"]
    is_count = mention.amount.unit == COUNT
    if len(numbers) != 1 or numbers[0].left or (is_count and not mention.counted):
        return
    number, before = numbers[0], mention.run.previous
    bound, rest = split_bound(number.form)
    parts = _FIGURE.fullmatch(rest)
    value = read_number(parts[2]) if parts else None
    if not parts or not value or value < 2 or bound not in ("", "more than", "over", "at least"):
        return
    if before and before.tag in ("DT", "JJ", "POS", "PRP$", "RB"):
        return

    def figure(amount: Fraction) -> str:
        spelled = _SPELLED.get(int(amount)) if parts[2].isalpha() else None
        return f"{parts[1]}{spelled or _written(amount)}{parts[3] or ''}"

    lower = _round_below(value)
    if lower > 1:
        yield number, f"{bound or 'more than'} {figure(lower)}"
    elif not bound:
        yield number, f"at least {rest}"
    yield number, f"{'fewer' if is_count else 'less'} than {figure(lower) if lower > 1 else rest}"
    if bound:
        yield number, f"{bound} {figure(2 * value)}"


def _round_below(value: Fraction) -> Fraction:
    """60 for 62, 50 for 60, and 900 for 1,000."""
    step = 10 ** (len(str(int(value - Fraction(1, 100)))) - 1)
    return Fraction(-(-value // step) * step - step)


def _written(value: Fraction) -> str:
    return f"{int(value):,}" if value.denominator == 1 else f"{float(value):,}"


def _is_only_date(time: TimePhrase) -> bool:
    """Whether it has a year, and nothing else in its clause tells more of the time."""
    run = time.run
    if time.sense != "at" or run.is_tangled or not any(is_year(node.word) for node in run.nodes):
        return False
    if any(node.entity == "DATE" and node not in run.nodes for node in run.verb.nodes):
        return False
    return time.date.grain != "era" and _FIRST_YEAR < time.date.day.year < _LAST_YEAR


def _other_times(time: TimePhrase) -> Iterator[Node]:
    year = time.date.day.year

    def at(preposition: str, number: int) -> Node:
        return word(preposition, "IN", "prep", word(str(number), "CD", "pobj").but(entity="DATE"))

    if time.date.grain != "year":
        yield at("in", year)
    else:
        month = word("June", "NNP", "pobj", word(str(year), "CD", "nmod")).but(entity="DATE")
        yield word("in", "IN", "prep", month)
    earlier, later = (year - 1) // 10 * 10, year // 10 * 10 + 10
    yield from (at("before", later), at("after", earlier), at("before", earlier))
