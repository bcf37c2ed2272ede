"""Zhang and Shasha's edit distance between two ordered forests, compiled.

A forest is its nodes in postorder, each with the index of its leftmost descendant. A sequence of
tokens is a forest of leaves, and there the recurrence is Levenshtein's.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from entails.extras import need

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled(function: _Function) -> _Function:
    need("classic", "EDITS", "numba")
    from numba import njit

    try:
        return cast(_Function, njit(cache=True, nogil=True)(function))
    except RuntimeError:  # neither the package nor the user's cache can be written to
        return cast(_Function, njit(nogil=True)(function))


@_compiled
def _spans(leftmost: Ints) -> Ints:
    """The start and the end of each keyroot's subtree, inner ones first, and then of the whole."""
    size = len(leftmost)
    keyroots = np.empty(size, np.int64)  # the highest node above each leftmost leaf
    for node in range(size):
        keyroots[leftmost[node]] = node
    spans, count = np.empty((size + 1, 2), np.int64), 0
    for node in range(size):
        if keyroots[leftmost[node]] == node:
            spans[count, 0], spans[count, 1] = leftmost[node], node + 1
            count += 1
    spans[count, 0], spans[count, 1] = 0, size
    return spans[: count + 1]


@_compiled
def _fill(
    source: Ints,
    target: Ints,
    delete: Floats,
    insert: Floats,
    substitute: Floats,
    source_spans: Ints,
    target_spans: Ints,
    trees: Floats,
    forests: Floats,
) -> None:
    """`trees` gets the distances of subtrees, and `forests` those of the last spans' prefixes."""
    for s in range(len(source_spans)):
        top, bottom = source_spans[s, 0], source_spans[s, 1]
        for t in range(len(target_spans)):
            left, right = target_spans[t, 0], target_spans[t, 1]
            forests[top, left] = 0.0
            for j in range(left, right):
                forests[top, j + 1] = forests[top, j] + insert[j]
            for i in range(top, bottom):
                forests[i + 1, left] = forests[i, left] + delete[i]
                for j in range(left, right):
                    best = min(forests[i, j + 1] + delete[i], forests[i + 1, j] + insert[j])
                    if source[i] == top and target[j] == left:
                        best = min(best, forests[i, j] + substitute[i, j])
                        trees[i, j] = best
                    else:
                        best = min(best, forests[source[i], target[j]] + trees[i, j])
                    forests[i + 1, j + 1] = best


@_compiled
def distances(
    sources: Ints, targets: Ints, delete: Floats, insert: Floats, substitute: Floats, sizes: Ints
) -> Floats:
    """Of many pairs, whose arrays lie end to end. `sizes` has the two node counts of each."""
    found = np.empty(len(sizes))
    i = j = cell = 0
    for pair in range(len(sizes)):
        n, m = sizes[pair, 0], sizes[pair, 1]
        source, target = sources[i : i + n], targets[j : j + m]
        costs = delete[i : i + n], insert[j : j + m], substitute[cell : cell + n * m].reshape(n, m)
        trees, forests = np.empty((n, m)), np.empty((n + 1, m + 1))
        _fill(source, target, *costs, _spans(source), _spans(target), trees, forests)
        found[pair] = forests[n, m]
        i, j, cell = i + n, j + m, cell + n * m
    return found


def cheapest_mapping(
    source: Ints, target: Ints, delete: Floats, insert: Floats, substitute: Floats
) -> tuple[float, list[tuple[int, int]]]:
    """The distance, and the pairs of nodes that are substituted. The rest come and go."""
    n, m = substitute.shape
    problem = source, target, delete, insert, substitute
    trees, forests = np.empty((n, m)), np.empty((n + 1, m + 1))
    _fill(*problem, _spans(source), _spans(target), trees, forests)
    distance, mapping, waiting = float(forests[n, m]), [], [(0, n, 0, m)]
    while waiting:
        top, i, left, j = waiting.pop()
        _fill(*problem, np.array([[top, i]]), np.array([[left, j]]), trees, forests)
        while i > top and j > left:
            if forests[i, j] == forests[i - 1, j] + delete[i - 1]:
                i -= 1
            elif forests[i, j] == forests[i, j - 1] + insert[j - 1]:
                j -= 1
            elif source[i - 1] == top and target[j - 1] == left:
                i, j = i - 1, j - 1
                mapping.append((i, j))
            else:
                waiting.append((int(source[i - 1]), i, int(target[j - 1]), j))
                i, _, j, _ = waiting[-1]
    return distance, mapping


def pruned(leftmost: Ints, kept: NDArray[np.bool_]) -> Ints:
    """The forest that is left when the other nodes are deleted."""
    kept_before: Ints = np.cumsum(kept) - kept
    return kept_before[leftmost[kept]]
