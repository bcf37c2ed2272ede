"""The speed of the compiled tree edit distance against the zss package, on the same problems.

    python benchmarks/edit_distance.py PAIRS [--sample N]

Both get the dependency trees of the pairs and the costs of the built-in scheme, ready made, and
both give the distance with its operations. The distances must agree.
"""

import argparse
import math
import time
from itertools import islice

import numpy as np
import zss

from entails.engines.classic.analysis import Analyser
from entails.engines.classic.edits.distance import cheapest_mapping
from entails.engines.classic.edits.engine import Model
from entails.engines.classic.edits.scheme import SCHEMES, read_scheme
from entails.formats import Pair, read_pairs


def children(leftmost: np.ndarray) -> list[list[int]]:
    """Of each node and, last, of a root above the whole forest."""
    found: list[list[int]] = []
    roots: list[int] = []
    for node, first in enumerate(leftmost.tolist()):
        found.append([root for root in roots if root >= first])
        roots = [*(root for root in roots if root < first), node]
    return [*found, roots]


def for_zss(source, target, delete, insert, substitute) -> tuple:
    """The arguments of `zss.distance`. A node is its side and its number."""
    below = children(source), children(target)
    removals, insertions = [*delete.tolist(), math.inf], [*insert.tolist(), math.inf]
    updates = [[*row, math.inf] for row in substitute.tolist()] + [[math.inf] * len(target) + [0]]
    return (
        (0, len(source)),
        (1, len(target)),
        lambda node: [(node[0], child) for child in below[node[0]][node[1]]],
        lambda node: insertions[node[1]],
        lambda node: removals[node[1]],
        lambda one, other: updates[one[1]][other[1]],
        True,
    )


def timed(function, problems: list[tuple]) -> tuple[float, list[float]]:
    function(*problems[0])  # compiles, or loads what was compiled
    start = time.process_time()
    distances = [function(*problem)[0] for problem in problems]
    return time.process_time() - start, distances


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairs")
    parser.add_argument("--sample", type=int, default=100, help="the first pairs of the file")
    arguments = parser.parse_args()
    rows = islice(read_pairs(arguments.pairs), arguments.sample)
    pairs = [(row.text, row.hypothesis) for row in rows if isinstance(row, Pair)]
    scheme = read_scheme(SCHEMES / "english.toml")
    costs = [line.cost for line in scheme.lines]
    problems = [
        (each.text.leftmost, each.hypothesis.leftmost, *each.grid().priced(costs))
        for windows in Model("tree", scheme, ()).compare(Analyser(), pairs)
        for each in windows
    ]
    ours, found = timed(cheapest_mapping, problems)
    theirs, expected = timed(zss.distance, [for_zss(*problem) for problem in problems])
    if not np.allclose(found, expected):
        raise SystemExit("The distances differ.")
    n, m = np.mean([problem[-1].shape for problem in problems], axis=0)
    print(f"{len(problems)} pairs of forests, of {n:.0f} and {m:.0f} nodes on average; all agree")
    print(f"entails  {len(problems) / ours:10,.0f} a second")
    print(f"zss      {len(problems) / theirs:10,.0f} a second")
    print(f"ratio    {theirs / ours:10,.0f}")


if __name__ == "__main__":
    main()
