"""Boxes in columns by generality, with a lane for each edge that crosses a column (Sugiyama)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from entails.applications.graph.order import Order
from entails.applications.graph.result import Edge

WIDTH = 240
_ACROSS, _DOWN = 70, 10  # gaps
_SWEEPS = 4


@dataclass(eq=False)
class Slot:
    """The place of a box, or with no height, of a passing edge."""

    column: int
    height: int = 0
    y: float = 0  # of its top
    left: list["Slot"] = field(default_factory=list)
    right: list["Slot"] = field(default_factory=list)

    @property
    def x(self) -> int:
        return self.column * (WIDTH + _ACROSS)

    @property
    def middle(self) -> float:
        return self.y + self.height / 2


class Layout:
    def __init__(self, heights: Mapping[int, int], edges: Sequence[Edge]) -> None:
        self.boxes = {n: Slot(at, heights[n]) for n, at in _columns(list(heights), edges).items()}
        self._routes = [self._route(edge) for edge in edges]
        slots = [*self.boxes.values(), *(slot for route in self._routes for slot in route[1:-1])]
        columns = defaultdict(list)
        for slot in slots:
            columns[slot.column].append(slot)
        numbers = sorted(columns)
        for number in [*numbers, *numbers[-2::-1]] * _SWEEPS:
            _stack(columns[number])
        top = min(slot.y for slot in slots)
        for slot in slots:
            slot.y = round(slot.y - top)
        self.width = max(slot.x for slot in slots) + WIDTH
        self.height = max(slot.y + slot.height for slot in slots)
        self._ports = _ports(self._routes)

    def _route(self, edge: Edge) -> list[Slot]:
        start, end = self.boxes[edge.source], self.boxes[edge.target]
        step = 1 if start.column < end.column else -1
        route = [start, *map(Slot, range(start.column + step, end.column, step)), end]
        for left, right in pairwise(route[::step]):
            left.right.append(right)
            right.left.append(left)
        return route

    def path(self, number: int) -> str:
        """Of an edge, in SVG's notation."""
        parts: list[str] = []
        for here, there in pairwise(self._routes[number]):
            is_leftward = there.column < here.column
            x1, x2 = (here.x, there.x + WIDTH) if is_leftward else (here.x + WIDTH, there.x)
            y1, y2 = self._ports[number, here], self._ports[number, there]
            # A straight end, so that the arrowhead points into the box.
            bend, tip = (x1 + x2) // 2, x2 + (10 if is_leftward else -10)
            parts.append(
                f"{'L' if parts else 'M'}{x1} {y1}C{bend} {y1} {bend} {y2} {tip} {y2}H{x2}"
            )
        return "".join(parts)


def _columns(nodes: Sequence[int], edges: Sequence[Edge]) -> dict[int, int]:
    """A doubtful edge that would close a cycle is left to run the other way."""
    order, place = Order(len(nodes)), {node: n for n, node in enumerate(nodes)}
    for edge in sorted(edges, key=lambda each: each.doubtful):
        if not order.holds(place[edge.target], place[edge.source]):
            order.add(place[edge.source], place[edge.target])
    return dict(zip(nodes, order.levels(), strict=True))


def _stack(column: Sequence[Slot]) -> None:
    """Each slot as near to its neighbours as the others allow."""
    wanted = {s: fmean(each.middle for each in (*s.left, *s.right) or (s,)) for s in column}
    bottom = float("-inf")
    for slot in sorted(column, key=wanted.__getitem__):
        slot.y = max(wanted[slot] - slot.height / 2, bottom + _DOWN)
        bottom = slot.y + slot.height
    pushed = fmean(slot.middle - wanted[slot] for slot in column)
    for slot in column:
        slot.y -= pushed


def _ports(routes: Sequence[Sequence[Slot]]) -> dict[tuple[int, Slot], int]:
    """Where each edge meets each slot: spread along the side, so that none hides another."""
    sides = defaultdict(list)
    for number, route in enumerate(routes):
        for one, other in pairwise(route):
            sides[one, other.column].append((other.middle, number))
            sides[other, one.column].append((one.middle, number))
    return {
        (number, slot): round(slot.y + slot.height * rank / (len(met) + 1))
        for (slot, _), met in sides.items()
        for rank, (_, number) in enumerate(sorted(met), 1)
    }
