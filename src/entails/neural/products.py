"""The matrix products that take most of the model's time: in fp32, or in 8-bit integers."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from entails.neural.graph import Graph

Floats = NDArray[np.float32]
Parameters = tuple[Floats, Floats]  # A weight and a bias.

_INPUT_STEPS = 127
# Without VNNI, x86 adds two products in 16 bits, which full 8-bit weights would overflow.
_WEIGHT_STEPS = 63
_OUTLIERS = 32


class Products:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.inputs: dict[str, str] = {}  # the value that goes into each product, by its name

    def of(self, name: str, value: str, *layers: Parameters) -> list[str]:
        self.inputs[name] = value
        graph = self.graph
        return [
            graph.node("Gemm", value, graph.weight(weight.T), graph.weight(bias))
            for weight, bias in layers
        ]

    def gelu(self, name: str, value: str, layer: Parameters) -> str:
        self.inputs[name] = value
        product = self.graph.node("MatMul", value, self.graph.weight(layer[0].T))
        return self.graph.node("BiasGelu", product, self.graph.weight(layer[1]))


class IntegerProducts(Products):
    """Each token has a scale of its own, so that a pair's result owes nothing to its batch.

    A few channels of each input are far larger than the rest, and would leave those no steps. They
    stay in fp32 (Dettmers et al. 2022). `peaks` gives each channel's size on some sample text.
    """

    def __init__(self, graph: Graph, peaks: Mapping[str, Floats]) -> None:
        super().__init__(graph)
        self._peaks = peaks
        self._step = graph.constant(np.array(1 / _INPUT_STEPS, np.float32))
        self._one = graph.constant(np.array(1, np.float32))
        self._zero = graph.constant(np.array(128, np.uint8))

    def of(self, name: str, value: str, *layers: Parameters) -> list[str]:
        graph, peaks = self.graph, self._peaks[name]
        outliers = np.sort(np.argsort(-peaks, kind="stable")[: min(_OUTLIERS, len(peaks) // 2)])
        ordinary = np.ones_like(peaks)
        ordinary[outliers] = 0
        large = graph.node("Gather", value, graph.integers(outliers), axis=1)
        # A column of ones carries the bias, so that one step can add up all three terms.
        large = graph.node("Pad", large, graph.integers([0, 0, 0, 1]), self._one)
        rest = graph.node("Mul", value, graph.weight(ordinary))
        scale = graph.node("ReduceMax", graph.node("Abs", rest), axes=[1])
        rounded = graph.node(
            "QuantizeLinear", graph.node("Div", rest, scale), self._step, self._zero
        )
        found = []
        for weight, bias in layers:
            small = graph.node("Mul", self._integer_product(rounded, weight * ordinary), scale)
            exact = graph.weight(np.vstack([weight[:, outliers].T, bias]))
            found.append(graph.node("Gemm", large, exact, small))
        return found

    def gelu(self, name: str, value: str, layer: Parameters) -> str:
        return self.graph.node("Gelu", *self.of(name, value, layer))

    def _integer_product(self, rounded: str, weight: Floats) -> str:
        steps = np.maximum(abs(weight).max(axis=1), 1e-12) / _WEIGHT_STEPS
        integers = np.rint(weight / steps[:, None]).astype(np.int8)
        weights, scales = self.graph.weight(integers.T), self.graph.weight(steps)
        return self.graph.node(
            "MatMulIntegerToFloat", rounded, weights, self._step, scales, self._zero
        )
