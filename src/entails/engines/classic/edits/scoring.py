"""The scores of all training pairs at once, under whatever costs an optimizer tries."""

from collections.abc import Iterable

import numpy as np

from entails.engines.classic.edits.comparison import NO_LINE, Comparison, Grid
from entails.engines.classic.edits.distance import Floats, distances, pruned


class Scorer:
    def __init__(self, pairs: Iterable[Iterable[Comparison]]) -> None:
        """Each pair is the comparisons of its windows."""
        self._starts: list[int] = []
        sizes: list[list[int]] = []
        arrays, dropped, rewritten = [], [], []
        for windows in pairs:
            self._starts.append(len(sizes))
            for pair in windows:
                grid, count = pair.grid(), len(pair.scheme.lines)
                # Most words of a text can only be deleted, whatever the costs.
                kept = (grid.substitute != NO_LINE).any(axis=1)
                forests = pruned(pair.text.leftmost, kept), pair.hypothesis.leftmost
                cells = grid.substitute[kept].ravel(), grid.surcharge[kept].ravel()
                arrays.append((*forests, grid.delete[kept], grid.insert, *cells))
                sizes.append([len(forest) for forest in forests])
                dropped.append(np.bincount(grid.delete[~kept], minlength=count))
                rewritten.append(np.bincount([*grid.delete, *grid.insert], minlength=count))
        self._texts, self._hypotheses, *rest = map(np.concatenate, zip(*arrays, strict=True))
        self._grid = Grid(*rest)
        self._sizes, self._dropped, self._rewritten = map(np.array, (sizes, dropped, rewritten))

    def scores(self, costs: Floats) -> Floats:
        found = distances(self._texts, self._hypotheses, *self._grid.priced(costs), self._sizes)
        wholes = self._rewritten @ costs
        shares = (found + self._dropped @ costs) / np.where(wholes > 0, wholes, 1)
        return np.minimum.reduceat(shares, self._starts)
