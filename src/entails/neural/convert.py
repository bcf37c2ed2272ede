"""A checkpoint, turned into the folder that the tokenizer and the runtime load."""

from pathlib import Path

from safetensors import SafetensorError, safe_open

from entails.errors import InputError
from entails.neural.config import read_config
from entails.neural.deberta import write_graph
from entails.neural.tokens import write_tokenizer
from entails.resources import Checkpoint


def convert(checkpoint: Checkpoint, target: Path) -> None:
    source = checkpoint.folder()
    try:
        config = read_config(source / "config.json")
        write_tokenizer(source / "tokenizer.json", target)
        with safe_open(source / "model.safetensors", "numpy") as weights:
            write_graph(config, weights.get_tensor, target)
    except InputError:
        raise
    except (SafetensorError, LookupError, ValueError, TypeError, AttributeError) as error:
        raise InputError(
            f"The files in {source} are damaged or are not a DeBERTa-v3 classifier: {error!r}. "
            "Save the model there again; if the folder is in the cache, delete it."
        ) from error
