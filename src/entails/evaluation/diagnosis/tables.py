"""A diagnosis as tables of strings, for the terminal and for the page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from entails.evaluation.diagnosis.comparison import SIGNIFICANT
from entails.evaluation.diagnosis.results import (
    Comparison,
    Diagnosis,
    Difference,
    Index,
    Score,
    SystemDiagnosis,
)
from entails.evaluation.results import Interval
from entails.render import counted

UNDEFINED = "undefined"


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    headings: list[str]
    rows: list[list[str]]
    words: tuple[int, ...] = (0,)  # the columns that hold words, and not figures


def percent(share: float | None, spec: str = ".1%") -> str:
    return UNDEFINED if share is None else format(share, spec)


def with_interval(score: Score) -> str:
    if score.accuracy is None or not score.interval:
        return UNDEFINED
    low, high = score.interval
    return f"{score.accuracy:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def index(value: float | None, interval: Interval | None = None) -> str:
    if value is None:
        return UNDEFINED
    return f"{value:.2f}" + (f" ({interval[0]:.2f}–{interval[1]:.2f})" if interval else "")


def chance(p: float | None) -> str:
    return UNDEFINED if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def points(gap: Difference) -> str:
    return UNDEFINED if gap.difference is None else f"{100 * gap.difference:+.1f}"


def titled(system: SystemDiagnosis) -> str:
    return system.name + " †" * system.two_way


def headline(diagnosis: Diagnosis) -> str:
    counts = diagnosis.counts
    return (
        f"{counted(counts['pairs'], 'original pair')}, {counts['decomposed']:,} of them "
        f"decomposed; {counted(counts['atomic'], 'atomic pair')} and "
        f"{counted(counts['added_negatives'], 'added negative')}."
    )


def summary(diagnosis: Diagnosis) -> Table:
    rows = []
    for system in diagnosis.systems:
        overall = system.indices["standard"].overall
        accuracies = percent(overall.pairs.accuracy), percent(overall.atomic.accuracy)
        others = map(index, (system.cci_positive, system.cci_negative, system.cdi))
        rows.append([titled(system), *accuracies, index(system.cci, overall.interval), *others])
    return Table(
        "Systems",
        "CCI is the accuracy on the originals over that on the atomic pairs, without added "
        "negatives. + is on entailments, − on the rest, and CDI is the gap between the two. "
        "Brackets hold 95% intervals. † is scored two-way.",
        ["System", "Originals", "Atomic", "CCI", "CCI+", "CCI−", "CDI"],
        rows,
    )


def indices(diagnosis: Diagnosis) -> Table:
    first, *_ = columns = [dict(_indices(system)) for system in diagnosis.systems]
    return Table(
        "CCI by subset",
        "Pairs counts the originals and the atomic pairs.",
        ["Subset", "Pairs", *map(titled, diagnosis.systems)],
        [
            [name, f"{each.pairs.n:,}/{each.atomic.n:,}", *(index(c[name].cci) for c in columns)]
            for name, each in first.items()
        ],
    )


def _indices(system: SystemDiagnosis) -> Iterator[tuple[str, Index]]:
    yield "decomposed originals", system.indices["decomposed"].overall
    yield "with added negatives", system.indices["with_negatives"].overall
    yield from ((f"gold {name}", each) for name, each in system.cci_judgements.items())
    yield from ((f"{name}:*", each) for name, each in system.cci_categories.items())


def comparisons(diagnosis: Diagnosis) -> Table:
    return Table(
        "Paired tests",
        "The first system's lead in points, with added negatives. A phenomenon is named where "
        f"p < {SIGNIFICANT} after Holm's correction, with + if the first system leads.",
        ["Systems", "Originals", "p", "Atomic", "p", "They differ on"],
        [
            [
                f"{each.first} against {each.second}" + " †" * each.two_way,
                *(
                    cell
                    for gap in (each.pairs, each.atomic)
                    for cell in (points(gap), chance(gap.p))
                ),
                _differing(each),
            ]
            for each in diagnosis.comparisons
        ],
        words=(0, 5),
    )


def _differing(comparison: Comparison) -> str:
    return ", ".join(
        ("+" if gap.only_first > gap.only_second else "−") + name
        for name, gap in comparison.phenomena.items()
        if gap.p is not None and gap.p < SIGNIFICANT
    )


def overlaps(diagnosis: Diagnosis) -> Table:
    parts = diagnosis.word_overlap.values()
    rows = []
    for label in dict.fromkeys(label for part in parts for label in part):
        rows.append([label])
        for each in (part.get(label) for part in parts):
            rows[-1] += [f"{each.n:,}", percent(each.mean)] if each else ["0", UNDEFINED]
    return Table(
        "Word overlap by gold label",
        "The mean share of the hypothesis's words that the text has.",
        ["Gold", "Originals", "Overlap", "Atomic", "Overlap"],
        rows,
    )


def cooccurrences(diagnosis: Diagnosis) -> Table:
    return Table(
        "Phenomena in contradictions",
        "Each phenomenon that decides an original contradiction, and the others in those pairs.",
        ["Decided by", "Pairs", "Together with"],
        [
            [name, f"{each.n:,}", _listed(each.beside)]
            for name, each in diagnosis.cooccurrence.items()
        ],
        words=(0, 2),
    )


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items())


def details(diagnosis: Diagnosis) -> list[Table]:
    tables = (each(diagnosis) for each in (indices, comparisons, overlaps, cooccurrences))
    return [table for table in tables if table.rows]
