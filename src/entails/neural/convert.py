"""A checkpoint, turned into the folder that the tokenizer and the runtime load."""

from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from entails.errors import InputError
from entails.neural.batches import batches, graph_inputs
from entails.neural.config import Config, read_config
from entails.neural.deberta import Deberta, ReadTensor
from entails.neural.graph import Graph, Weights
from entails.neural.products import IntegerProducts, Products
from entails.neural.runtime import EXACT, QUICK, open_session
from entails.neural.tokens import PairTokenizer, write_tokenizer
from entails.resources import Checkpoint

_SAMPLE = Path(__file__).parent / "sample.tsv"  # varied pairs, to find the large channels by
_TOLERANCE = 0.2  # in the mean, between the log probabilities of the two graphs


def convert(checkpoint: Checkpoint, target: Path) -> None:
    source = checkpoint.folder()
    try:
        config = read_config(source / "config.json")
        write_tokenizer(source / "tokenizer.json", target)
        with (
            safe_open(source / "model.safetensors", "numpy") as tensors,
            (target / "weights.bin").open("wb") as file,
        ):
            _write_graphs(config, tensors.get_tensor, Weights(file), target)
    except InputError:
        raise
    except (SafetensorError, LookupError, ValueError, TypeError, AttributeError) as error:
        raise InputError(
            f"The files in {source} are damaged or are not a DeBERTa-v3 classifier: {error!r}. "
            "Save the model there again; if the folder is in the cache, delete it."
        ) from error


def _write_graphs(config: Config, read_tensor: ReadTensor, weights: Weights, folder: Path) -> None:
    """The exact graph, and the quick one if it comes near enough to that on the sample."""
    tokenizer, lines = PairTokenizer(folder), _SAMPLE.read_text(encoding="utf-8").splitlines()
    sample = list(map(graph_inputs, batches(tokenizer.encode(*line.split("\t")) for line in lines)))

    def run(name: str) -> list[np.ndarray]:
        session = open_session(folder / name, packed=False)
        outputs = zip(*(session.run(None, inputs) for inputs in sample), strict=True)
        return [np.concatenate(each) for each in outputs]

    exact = Products(Graph(weights))
    probabilities = Deberta(exact, config, read_tensor).probabilities()
    exact.graph.save([probabilities, *exact.inputs.values()], folder / EXACT)
    expected, *inputs = run(EXACT)
    exact.graph.save([probabilities], folder / EXACT)

    peaks = {name: abs(each).max(axis=0) for name, each in zip(exact.inputs, inputs, strict=True)}
    quick = IntegerProducts(Graph(weights), peaks)
    quick.graph.save([Deberta(quick, config, read_tensor).probabilities()], folder / QUICK)
    if not abs(np.log(run(QUICK)[0] / expected)).mean() < _TOLERANCE:
        (folder / QUICK).unlink()
