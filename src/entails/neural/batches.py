"""Encoded pairs, grouped by length and laid out as the graph's inputs."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]

# Enough rows for matrix products to run at full speed; few enough to stay in the CPU's cache.
BATCH_CELLS = 512
_PADDING = 8


def batches(pairs: Iterable[Tokens]) -> Iterator[list[Tokens]]:
    """Groups of one padded length, longest first, whose grid has at most `BATCH_CELLS`."""
    ordered = sorted(pairs, key=lambda tokens: (len(tokens), tokens), reverse=True)
    for length, group in groupby(ordered, _padded_length):
        while batch := list(islice(group, max(1, BATCH_CELLS // length))):
            yield batch


def _padded_length(tokens: Tokens) -> int:
    """It depends on the pair alone, so that its sums are made in the same order in any batch."""
    return -(-len(tokens) // _PADDING) * _PADDING


def graph_inputs(batch: list[Tokens]) -> dict[str, NDArray[Any]]:
    """The inputs that `layout.Layout` declares."""
    lengths = np.array([len(tokens) for tokens in batch], np.int64)
    filled = np.arange(_padded_length(batch[0])) < lengths[:, None]
    return {
        "tokens": np.concatenate(batch, dtype=np.int64),
        # Padding repeats the pair's last token, and the mask hides it.
        "grid": filled.cumsum(dtype=np.int64).reshape(filled.shape) - 1,
        "cells": np.flatnonzero(filled),
        "mask": np.where(filled, 0, -1e30).astype(np.float32)[:, None, :],
    }
