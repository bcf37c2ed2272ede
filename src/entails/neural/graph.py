"""A small builder of ONNX graphs that streams weights to disk as they are added."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

# onnxruntime maps page-aligned weights into memory, and reads only the embeddings that occur.
_ALIGNMENT = 4096
_FUSED_DOMAIN = "com.microsoft"
_FUSED_OPERATORS = {"BiasGelu", "FusedMatMul"}


class Graph:
    """Each method adds a value to the graph and returns its name."""

    def __init__(self, weights_file: BinaryIO) -> None:
        self._weights_file = weights_file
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
        name = f"integers_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.array(values, np.int64), name))
        return name

    def weight(self, values: NDArray[Any]) -> str:
        file = self._weights_file
        file.write(bytes(-file.tell() % _ALIGNMENT))
        tensor = self._graph.initializer.add(
            name=f"weight_{len(self._graph.initializer)}",
            data_type=helper.np_dtype_to_tensor_dtype(values.dtype),
            dims=values.shape,
            data_location=onnx.TensorProto.EXTERNAL,
        )
        place = {"location": Path(file.name).name, "offset": file.tell(), "length": values.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        file.write(np.ascontiguousarray(values).data)
        return str(tensor.name)

    def reshape(self, value: str, *shape: int) -> str:
        """As in ONNX, 0 keeps a dimension and -1 takes what is left."""
        return self.node("Reshape", value, self.integers(list(shape)))

    def save(self, output: str, path: Path) -> None:
        self._graph.output.append(
            helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None)
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED_DOMAIN, 1)]
        onnx.save(helper.make_model(self._graph, opset_imports=opsets, ir_version=8), path)
