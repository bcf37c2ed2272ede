"""The graph's inputs, and the indices that it derives from them once for all its layers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from entails.neural.config import MAX_TOKENS, Config
from entails.neural.graph import Graph


def position_rows(config: Config) -> NDArray[np.int64]:
    """The position embedding for each query and key: exact when near, logarithmic when far."""
    distance = np.subtract.outer(np.arange(MAX_TOKENS), np.arange(MAX_TOKENS))
    near = config.position_buckets // 2
    far = np.log(np.maximum(abs(distance), near) / near) / np.log((config.max_distance - 1) / near)
    bucket = np.sign(distance) * (np.minimum(abs(distance), near) + np.ceil(far * (near - 1)))
    rows = np.clip(bucket + config.position_buckets, 0, 2 * config.position_buckets - 1)
    return np.asarray(rows, np.int64)


class Queries(NamedTuple):
    """The indices for one choice of attending tokens."""

    to_grid: str  # (heads, pairs, queries): rows of packed tokens × heads
    from_grid: str  # (tokens, heads): rows of heads × pairs × queries
    by_query: str  # (heads, pairs, queries × keys): places in queries × positions
    by_key: str  # (heads, pairs, queries × keys): places in keys × positions
    scores_shape: str  # [heads, pairs, queries, keys]


class Layout:
    """Attention works on a grid with a row for each pair; all else on tokens packed end to end."""

    def __init__(self, graph: Graph, config: Config) -> None:
        self._graph = graph
        self._heads = graph.integers([config.heads])
        self._each_head = graph.integers(np.arange(config.heads))

        self.tokens = graph.input("tokens", np.int64, ["tokens"])
        # The packed token in each cell of the grid, and the cell of each packed token.
        grid = graph.input("grid", np.int64, ["pairs", "length"])
        cells = graph.input("cells", np.int64, ["tokens"])
        # Added to the attention scores: zero for a token, very negative for padding.
        self.mask = graph.input("mask", np.float32, ["pairs", 1, "length"])

        self._pairs = graph.node("Shape", grid, end=1)
        self._length = graph.node("Shape", grid, start=1)
        self.row_per_head_and_pair = self._shape(self._heads, self._pairs, graph.integers([-1]))
        self.first_tokens = graph.node("Gather", grid, graph.integers(0), axis=1)

        square = self._shape(self._length, self._length)
        rows = graph.node(
            "Slice", graph.integers(position_rows(config)), graph.integers([0, 0]), square
        )
        lowest = graph.reshape(graph.node("ReduceMin", rows), 1)
        end = graph.node("Add", graph.reshape(graph.node("ReduceMax", rows), 1), graph.integers(1))
        # The arguments of a Slice that keeps the distances that occur in this batch.
        self.used_rows = (lowest, end, graph.integers([-1]))
        self._rows_used = graph.node("Sub", end, lowest)

        rows = graph.node("Sub", rows, lowest)
        self.every_token = self._queries(grid, cells, rows)
        each_pair = self._range(self._pairs)
        first_row = graph.node("Gather", rows, graph.integers([0]))
        self.first_token_only = self._queries(graph.reshape(each_pair, -1, 1), each_pair, first_row)

    def _queries(self, grid: str, cells: str, position_rows: str) -> Queries:
        node, reshape = self._graph.node, self._graph.reshape
        count = node("Shape", grid, start=1)
        query_starts = reshape(node("Mul", self._range(count), self._rows_used), -1, 1)
        key_starts = node("Mul", self._range(self._length), self._rows_used)
        head_starts = node("Mul", self._each_head, node("Size", grid))
        return Queries(
            to_grid=node("Add", node("Mul", grid, self._heads), reshape(self._each_head, -1, 1, 1)),
            from_grid=node("Add", reshape(cells, -1, 1), head_starts),
            by_query=self._for_each_head_and_pair(node("Add", position_rows, query_starts)),
            by_key=self._for_each_head_and_pair(node("Add", position_rows, key_starts)),
            scores_shape=self._shape(self._heads, self._pairs, count, self._length),
        )

    def _for_each_head_and_pair(self, index: str) -> str:
        graph = self._graph
        flat = graph.node("Cast", graph.reshape(index, -1), to=TensorProto.INT32)
        return graph.node(
            "Expand", flat, self._shape(self._heads, self._pairs, graph.integers([1]))
        )

    def _range(self, count: str) -> str:
        graph = self._graph
        return graph.node(
            "Range", graph.integers(0), graph.node("Squeeze", count), graph.integers(1)
        )

    def _shape(self, *dimensions: str) -> str:
        return self._graph.node("Concat", *dimensions, axis=0)
