"""The cheapest edit script of a comparison, and how it is shown."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from entails.engines.classic.edits.comparison import Comparison, Grid
from entails.engines.classic.edits.distance import cheapest_mapping
from entails.engines.classic.edits.scheme import Line
from entails.proof import Operation, Span


class Edit(NamedTuple):
    source: int | None  # a node of the text; None for an insertion
    target: int | None
    line: Line
    cost: float


def cheapest_script(pair: Comparison, grid: Grid, settled: Collection[Edit] = ()) -> list[Edit]:
    """One edit for each word that the `settled` edits have not dealt with."""
    lines = pair.scheme.lines
    delete, insert, substitute = grid.priced(line.cost for line in lines)
    sources = {edit.source for edit in settled if edit.source is not None}
    targets = {edit.target for edit in settled if edit.target is not None}
    delete[list(sources)] = insert[list(targets)] = 0
    substitute[list(sources)] = substitute[:, list(targets)] = np.inf
    forests = pair.text.leftmost, pair.hypothesis.leftmost
    _, mapping = cheapest_mapping(*forests, delete, insert, substitute)
    script = [Edit(i, j, lines[grid.substitute[i, j]], float(substitute[i, j])) for i, j in mapping]
    sources.update(i for i, _ in mapping)
    targets.update(j for _, j in mapping)
    for j, (number, cost) in enumerate(zip(grid.insert.tolist(), insert.tolist(), strict=True)):
        if j not in targets:
            script.append(Edit(None, j, lines[number], cost))
    for i, (number, cost) in enumerate(zip(grid.delete.tolist(), delete.tolist(), strict=True)):
        if i not in sources:
            script.append(Edit(i, None, lines[number], cost))
    return script


def rewriting_cost(pair: Comparison, grid: Grid) -> float:
    """Of deleting the whole text and inserting the whole hypothesis. A score is a share of this."""
    costs = np.array([line.cost for line in pair.scheme.lines])
    return float(costs[grid.delete].sum() + costs[grid.insert].sum()) or 1.0


def operations(
    pair: Comparison, script: Iterable[Edit], by_component: bool = False
) -> tuple[Operation, ...]:
    """In the order of the hypothesis, and then the deletions in the order of the text."""
    placed = []
    for i, j, line, cost in script:
        source = None if i is None else pair.text.terms[i]
        target = None if j is None else pair.hypothesis.terms[j]
        kind = "substitute" if source and target else "insert" if target else "delete"
        before, after = (term.text if term else "" for term in (source, target))
        reason = f"{line.component.upper()}: {line.name}" if by_component else line.name
        place = next(term.position for term in (target, source) if term)
        placed.append(((not target, place), Operation(kind, before, after, cost, reason)))
    return tuple(operation for _, operation in sorted(placed, key=lambda each: each[0]))


def evidence(pair: Comparison, script: Sequence[Edit]) -> list[Span]:
    """The sentences that gave the hypothesis a content word."""
    used = (
        pair.text.terms[i]
        for i, j, _, _ in script
        if i is not None and j is not None and pair.hypothesis.terms[j].content
    )
    spans = {term.position[0]: term.sentence.span for term in used}
    return [spans[number] for number in sorted(spans)]
