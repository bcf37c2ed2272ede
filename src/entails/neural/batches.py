"""Encoded pairs, grouped by length and laid out as the graph's inputs."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]

# Enough rows for matrix products to run at full speed; few enough to stay in the CPU's cache.
BATCH_CELLS = 512


def batches(pairs: Iterable[Tokens]) -> Iterator[list[Tokens]]:
    """Groups of similar length, longest first, whose padded grid has at most `BATCH_CELLS`."""
    ordered = sorted(pairs, key=lambda tokens: (len(tokens), tokens), reverse=True)
    start = 0
    while start < len(ordered):
        size = max(1, BATCH_CELLS // len(ordered[start]))
        yield ordered[start : start + size]
        start += size


def graph_inputs(batch: list[Tokens]) -> dict[str, NDArray[Any]]:
    """The inputs that `layout.Layout` declares."""
    lengths = np.array([len(tokens) for tokens in batch], np.int64)
    filled = np.arange(lengths.max()) < lengths[:, None]
    return {
        "tokens": np.concatenate(batch, dtype=np.int64),
        # Padding repeats the pair's last token, and the mask hides it.
        "grid": filled.cumsum(dtype=np.int64).reshape(filled.shape) - 1,
        "cells": np.flatnonzero(filled),
        "mask": np.where(filled, 0, -1e30).astype(np.float32)[:, None, :],
    }
