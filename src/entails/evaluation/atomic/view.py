"""Atomic pairs, their distribution and agreement, for the terminal."""

from collections import Counter
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from entails.evaluation.atomic.agreement import Agreement
from entails.evaluation.atomic.decomposer import Extent
from entails.evaluation.atomic.distribution import Distribution
from entails.evaluation.view import plain_table
from entails.formats import AtomicPair
from entails.proof import Label
from entails.render import counted, printable


def render_pair(pair: AtomicPair) -> RenderableType:
    how = f"{pair.rule}, {pair.operation}" if pair.operation else pair.rule
    return Group(
        Text(printable(f"{pair.id}  {pair.label.upper()}  {pair.phenomenon}"), "bold"),
        Text(printable(f"  T  {pair.text}")),
        Text(printable(f"  H  {pair.hypothesis}")),
        Text(printable(f"     {how}: {pair.instantiation}\n"), "dim"),
    )


def render_distribution(distribution: Distribution) -> RenderableType:
    return Group(*_sections(distribution))


def _sections(distribution: Distribution) -> Iterator[RenderableType]:
    total, phenomena = distribution.labels, distribution.phenomena
    kinds = "1 phenomenon" if len(phenomena) == 1 else f"{len(phenomena)} phenomena"
    yield Text(f"{counted(total.total(), 'atomic pair')}, of {kinds}", "bold")
    if distribution.extents:
        extents = (f"{distribution.extents[extent]:,} {extent}" for extent in Extent)
        yield Text(f"Pairs decomposed: {', '.join(extents)}")
    if distribution.operations:
        added = (f"{count:,} {name}" for name, count in sorted(distribution.operations.items()))
        yield Text(f"Negatives added: {', '.join(added)}")
    if not total:
        return
    labels = [label.value for label in Label if total[label]]

    def cells(counts: Counter[str]) -> list[str]:
        return [f"{count:,}" for count in (counts.total(), *(counts[each] for each in labels))]

    spread = plain_table("Phenomenon", "all", *labels)
    for category, counts in distribution.categories.items():
        spread.add_row(Text(printable(category)), *cells(counts), style="bold")
        for name, own in phenomena.items():
            if name.startswith(f"{category}:"):
                spread.add_row(Text(printable(f"  {name.partition(':')[2]}")), *cells(own))
    spread.add_row("total", *cells(total), style="bold")
    yield Group("", spread)
    if distribution.originals:
        origins = plain_table("Original label", "pairs", "atomic", *labels)
        for gold, count in sorted(distribution.originals.items()):
            origins.add_row(gold, f"{count:,}", *cells(distribution.by_original[gold]))
        yield Group("", origins)


def render_agreement(agreement: Agreement) -> RenderableType:
    shown = plain_table("Pairs", "n", "Complete", "Dice")
    for name, each in {"all": agreement, **agreement.labels}.items():
        complete = "undefined" if each.complete is None else f"{each.complete:.1%}"
        dice = "undefined" if each.dice is None else f"{each.dice:.2f}"
        shown.add_row(name, f"{each.n:,}", complete, dice)
    return shown
