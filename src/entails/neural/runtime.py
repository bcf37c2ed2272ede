"""A built graph, running on onnxruntime."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from entails.deadline import stop_if_late
from entails.errors import ResourceError
from entails.neural.batches import Tokens, batches, graph_inputs

EXACT, QUICK = "graph.onnx", "quick.onnx"
_PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}
_NO_CUDA = (
    "The device cuda is not available{}. It needs an NVIDIA GPU with CUDA and cuDNN, and the "
    "package onnxruntime-gpu in place of onnxruntime."
)


def _onnxruntime() -> Any:
    # Users check confidential text. onnxruntime reads this when it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    return onnxruntime


def require_cuda() -> None:
    if _PROVIDERS["cuda"] not in _onnxruntime().get_available_providers():
        raise ResourceError(_NO_CUDA.format(""))


def open_session(
    graph: Path, threads: int | None = None, device: str = "cpu", packed: bool = True
) -> Any:
    """Unless `packed`, the weights are read where they lie: slower, but little memory is kept."""
    from joblib import cpu_count

    onnxruntime = _onnxruntime()
    options = onnxruntime.SessionOptions()
    # Left alone, onnxruntime counts the host's cores, whatever a container's quota is.
    options.intra_op_num_threads = threads or cpu_count()
    # Idle threads would spin, and starve the parser.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.disable_prepacking", str(int(not packed)))
    options.enable_cpu_mem_arena = packed
    # The graph is written fused, so optimizing it would only slow the start.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # A memory plan serves one shape of input, and ours keep changing.
    options.enable_mem_pattern = False
    try:
        session = onnxruntime.InferenceSession(graph, options, providers=[_PROVIDERS[device]])
    except Exception as error:  # onnxruntime's errors share no base class.
        raise ResourceError(
            f"Cannot load the model: {error}. Delete {graph.parent} and it will be built again."
        ) from error
    if _PROVIDERS[device] not in session.get_providers():  # it falls back on the CPU by itself
        raise ResourceError(_NO_CUDA.format(", though onnxruntime was built for it"))
    return session


def probabilities(session: Any, pairs: Iterable[Tokens]) -> dict[Tokens, list[float]]:
    found: dict[Tokens, list[float]] = {}
    for batch in batches(pairs):
        stop_if_late()
        (rows,) = session.run(None, graph_inputs(batch))
        found.update(zip(batch, rows.tolist(), strict=True))
    return found
