"""A built graph, running on onnxruntime."""

import os
from collections.abc import Iterable
from pathlib import Path

import joblib

from entails.errors import ResourceError
from entails.neural.batches import Tokens, batches, graph_inputs


class Runtime:
    def __init__(self, folder: Path, threads: int | None) -> None:
        # Users check confidential text. onnxruntime reads this when it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # Left alone, onnxruntime counts the host's cores, whatever a container's quota is.
        options.intra_op_num_threads = threads or joblib.cpu_count()
        # Idle threads would spin, and starve the parser.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The graph is written fused, so optimizing it would only slow the start.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # A memory plan serves one shape of input, and ours keep changing.
        options.enable_mem_pattern = False
        try:
            self._session = onnxruntime.InferenceSession(
                folder / "graph.onnx", options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # onnxruntime's errors share no base class.
            raise ResourceError(
                f"Cannot load the model: {error}. Delete {folder} and it will be built again."
            ) from error

    def probabilities(self, pairs: Iterable[Tokens]) -> dict[Tokens, list[float]]:
        found: dict[Tokens, list[float]] = {}
        for batch in batches(pairs):
            (rows,) = self._session.run(None, graph_inputs(batch))
            found.update(zip(batch, rows.tolist(), strict=True))
        return found
