"""A small builder of ONNX graphs that streams weights to disk as they are added."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

# onnxruntime maps page-aligned weights into memory, and reads only the embeddings that occur.
_ALIGNMENT = 4096
_FUSED_DOMAIN = "com.microsoft"
_FUSED_OPERATORS = {"BiasGelu", "Gelu", "FusedMatMul", "MatMulIntegerToFloat"}


class Weights:
    """One file for the weights of several graphs. What they have in common is written once."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._offsets: dict[bytes, int] = {}

    def place(self, values: NDArray[Any]) -> dict[str, object]:
        data, file = np.ascontiguousarray(values).data, self._file
        digest = hashlib.sha256(data).digest()
        if digest not in self._offsets:
            file.write(bytes(-file.tell() % _ALIGNMENT))
            self._offsets[digest] = file.tell()
            file.write(data)
            file.flush()
        offset = self._offsets[digest]
        return {"location": Path(file.name).name, "offset": offset, "length": values.nbytes}


class Graph:
    """Each method adds a value to the graph and returns its name."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._graph = onnx.GraphProto(name="nli")

    def input(self, name: str, dtype: type[np.generic], shape: list[str | int]) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"{operator}_{len(self._graph.node)}"
        domain = _FUSED_DOMAIN if operator in _FUSED_OPERATORS else None
        self._graph.node.append(
            helper.make_node(operator, inputs, [name], name, domain=domain, **attributes)
        )
        return name

    def integers(self, values: int | list[int] | NDArray[np.int64]) -> str:
        return self.constant(np.array(values, np.int64))

    def constant(self, values: NDArray[Any]) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(values, name))
        return name

    def weight(self, values: NDArray[Any]) -> str:
        tensor = self._graph.initializer.add(
            name=f"weight_{len(self._graph.initializer)}",
            data_type=helper.np_dtype_to_tensor_dtype(values.dtype),
            dims=values.shape,
            data_location=onnx.TensorProto.EXTERNAL,
        )
        for key, value in self._weights.place(values).items():
            tensor.external_data.add(key=key, value=str(value))
        return str(tensor.name)

    def reshape(self, value: str, *shape: int) -> str:
        """As in ONNX, 0 keeps a dimension and -1 takes what is left."""
        return self.node("Reshape", value, self.integers(list(shape)))

    def save(self, outputs: Iterable[str], path: Path) -> None:
        del self._graph.output[:]
        self._graph.output.extend(
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED_DOMAIN, 1)]
        onnx.save(helper.make_model(self._graph, opset_imports=opsets, ir_version=8), path)
