import importlib

import numpy as np
import pytest
import zss
from numba.core.caching import CacheImpl

from entails.engines.classic.edits import distance
from entails.engines.classic.edits.distance import cheapest_mapping, distances, pruned


def forest(random, size, is_flat=False):
    """The leftmost descendants of a random forest, and the same forest under a root for zss."""
    leftmost, roots = [], []
    for number in range(size):
        keep = len(roots) if is_flat else random.integers(len(roots) + 1)
        roots, children = roots[:keep], roots[keep:]
        leftmost.append(leftmost[children[0].label] if children else number)
        roots.append(zss.Node(number, children))
    return np.array(leftmost), zss.Node(size, roots)


def problem(seed, is_flat=False):
    random = np.random.default_rng(seed)
    n, m = random.integers(1, 12, 2)
    (source, one), (target, other) = forest(random, n, is_flat), forest(random, m, is_flat)
    substitute = np.where(random.random((n, m)) < 0.5, np.inf, random.random((n, m)).round(1))
    return (source, target, random.random(n).round(1), random.random(m), substitute), one, other


@pytest.mark.parametrize("seed", range(60))
def test_the_tree_distance_is_that_of_zss_and_the_mapping_costs_as_much(seed):
    ours, one, other = problem(seed)
    source, target, delete, insert, substitute = ours
    padded = np.pad(substitute, (0, 1), constant_values=np.inf)
    padded[-1, -1] = 0
    expected = zss.distance(
        one,
        other,
        zss.Node.get_children,
        insert_cost=lambda node: [*insert, np.inf][node.label],
        remove_cost=lambda node: [*delete, np.inf][node.label],
        update_cost=lambda a, b: padded[a.label, b.label],
    )
    found, mapping = cheapest_mapping(*ours)
    saved = sum(delete[i] + insert[j] - substitute[i, j] for i, j in mapping)
    assert found == pytest.approx(expected)
    assert delete.sum() + insert.sum() - saved == pytest.approx(expected)
    for i, j in mapping:
        for k, l in mapping:  # noqa: E741
            assert (k < i) == (l < j)
            assert (source[i] <= k < i) == (target[j] <= l < j)


@pytest.mark.parametrize(
    ("one", "other", "expected"), [("kitten", "sitting", 3), ("flaw", "lawn", 2), ("ab", "ba", 2)]
)
def test_on_leaves_it_is_levenshteins_distance(one, other, expected):
    n, m = len(one), len(other)
    differs = np.array([[float(a != b) for b in other] for a in one])
    found, _ = cheapest_mapping(np.arange(n), np.arange(m), np.ones(n), np.ones(m), differs)
    assert found == expected


def test_many_pairs_at_once_give_the_same_even_without_the_nodes_that_must_be_deleted():
    problems = [problem(seed, is_flat=seed % 4 == 0)[0] for seed in range(60)]
    packed, sizes, dropped = [], [], []
    for source, target, delete, insert, substitute in problems:
        substitute[::2] = np.inf
        kept = np.isfinite(substitute).any(axis=1)
        packed.append(
            (pruned(source, kept), target, delete[kept], insert, substitute[kept].ravel())
        )
        sizes.append(substitute[kept].shape)
        dropped.append(delete[~kept].sum())
    found = distances(*map(np.concatenate, zip(*packed, strict=True)), np.array(sizes))
    assert found + dropped == pytest.approx([cheapest_mapping(*each)[0] for each in problems])


def test_it_compiles_where_no_cache_can_be_written(monkeypatch):
    monkeypatch.setattr(CacheImpl, "_locator_classes", [])  # as when none finds a writable folder
    fresh = importlib.util.module_from_spec(distance.__spec__)
    distance.__spec__.loader.exec_module(fresh)
    assert fresh._spans.stats.cache_path is None
    assert fresh._spans(np.array([0, 1, 0])).tolist() == [[1, 2], [0, 3], [0, 3]]
