"""NLI models that our own graph cannot run. They run on transformers, from the `torch` extra."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from entails.errors import InputError, ResourceError
from entails.extras import need
from entails.formats.labels import LabelReader, UnknownLabelError
from entails.formats.records.fields import Record
from entails.neural.any_checkpoint import find_any_checkpoint
from entails.neural.config import MAX_TOKENS, read_config
from entails.neural.model import NliModel, Scores
from entails.proof import Label
from entails.resources import Checkpoint
from entails.resources.checkpoints import FILES
from entails.resources.pins import PINS

if TYPE_CHECKING:
    from entails.neural.tokens import PairTokenizer

_BATCH_TOKENS = 1024
_NO_LIMIT = 10**6  # a tokenizer that states no length has a number far above this


def open_model(
    name_or_folder: str | Path,
    threads: int | None = None,
    device: str = "cpu",
    labels: Mapping[str, str] | None = None,
) -> NliModel:
    """On our own graph where that can be. `labels` says what names like LABEL_0 mean."""
    if str(name_or_folder) in PINS or _suits_graph(*find_any_checkpoint(name_or_folder).outline()):
        return NliModel(name_or_folder, threads, device)
    return TransformersModel(name_or_folder, threads, device, labels)


def _suits_graph(config: Path, files: list[str]) -> bool:
    try:
        read_config(config)
    except (OSError, LookupError, ValueError, AttributeError):
        return False
    return set(FILES) <= set(files)


class TransformersModel(NliModel):
    """Any sequence classifier that was trained for two-way or three-way NLI."""

    def __init__(
        self,
        name_or_folder: str | Path,
        threads: int | None = None,
        device: str = "cpu",
        labels: Mapping[str, str] | None = None,
    ) -> None:
        config, _ = find_any_checkpoint(name_or_folder).outline()
        self._outputs = _output_labels(config, str(name_or_folder), labels)
        self.is_two_way = len(self._outputs) == 2
        feature = f"The model {name_or_folder} is not a three-way DeBERTa-v3, so it"
        need("torch", feature, "torch", "transformers")
        # Read when torch is imported. Threads that spin are many times slower on a busy machine.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        super().__init__(name_or_folder, threads, device)
        self._network: Any = None
        self._has_segments = False

    def prepare(self) -> Path:
        return self._checkpoint.folder()

    def _find(self, name_or_folder: str | Path) -> Checkpoint:
        return find_any_checkpoint(name_or_folder)

    def _require_cuda(self) -> None:
        import torch

        if not torch.cuda.is_available():
            raise ResourceError("The device cuda is not available: torch finds no NVIDIA GPU.")

    def _scores(self, pairs: Sequence[tuple[str, str]], is_exact: bool) -> list[Scores]:
        import torch

        encoded = {pair: self._tokenizer().encoding(*pair) for pair in pairs}
        network, found = self._loaded_network(), {}
        can_batch = getattr(network.config, "pad_token_id", None) is not None  # decoders insist
        lengths = {pair: len(encoding) for pair, encoding in encoded.items()}
        for batch in _batches(lengths, _BATCH_TOKENS if can_batch else 1):
            tokens = torch.tensor([encoded[pair].ids for pair in batch], device=self._device)
            inputs = {"input_ids": tokens, "attention_mask": torch.ones_like(tokens)}
            if self._has_segments:
                segments = [encoded[pair].type_ids for pair in batch]
                inputs["token_type_ids"] = torch.tensor(segments, device=self._device)
            with torch.inference_mode():
                rows = network(**inputs).logits.softmax(-1).tolist()
            for pair, row in zip(batch, rows, strict=True):
                by_label = dict(zip(self._outputs, row, strict=True))
                found[pair] = Scores(*(by_label.get(Label(name), 0.0) for name in Scores._fields))
        return [found[pair] for pair in pairs]

    def _load_tokenizer(self) -> PairTokenizer:
        import transformers

        from entails.neural.tokens import PairTokenizer

        folder = self.prepare()
        with _reading(folder):
            loaded: Any = transformers.AutoTokenizer.from_pretrained(
                folder, trust_remote_code=False
            )
            config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
            tokenizer = loaded.backend_tokenizer
            if len(loaded) <= len(loaded.all_special_tokens):  # it makes up an empty vocabulary
                raise ValueError("it has no tokenizer")
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # a "</s>" in the text stays text
        self._has_segments = "token_type_ids" in loaded.model_input_names
        stated = loaded.model_max_length if loaded.model_max_length < _NO_LIMIT else MAX_TOKENS
        positions = getattr(config, "max_position_embeddings", 0)
        return PairTokenizer(tokenizer, positions if 0 < positions < stated else stated)

    def _loaded_network(self) -> Any:
        import torch
        import transformers
        from joblib import cpu_count

        with self._loading:
            if self._network is None:
                folder = self.prepare()
                torch.set_num_threads(self._threads or cpu_count())
                with _reading(folder):
                    network, notes = (
                        transformers.AutoModelForSequenceClassification.from_pretrained(
                            folder, trust_remote_code=False, output_loading_info=True
                        )
                    )
                    if notes["missing_keys"]:  # they would be filled with random numbers
                        raise ValueError(f"it has no weights for {min(notes['missing_keys'])}")
                self._network = network.float().to(self._device).eval()
            return self._network


def _batches(lengths: Mapping[tuple[str, str], int], size: int) -> Iterator[list[tuple[str, str]]]:
    """Pairs of one length each, so that nothing is padded."""
    for length, group in groupby(sorted(lengths, key=lengths.__getitem__), lengths.__getitem__):
        while batch := list(islice(group, max(1, size // length))):
            yield batch


@contextmanager
def _reading(folder: Path) -> Iterator[None]:
    import transformers

    logging: Any = transformers.logging
    verbosity, has_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except Exception as error:  # each architecture and file format has errors of its own
        raise InputError(f"Cannot load the model in {folder}: {error}") from error
    finally:
        logging.set_verbosity(verbosity)
        if has_bars:
            logging.enable_progress_bar()


def _output_labels(config: Path, model: str, labels: Mapping[str, str] | None) -> list[Label]:
    """What each output of the classifier means. A two-way model's second is `unknown`."""
    try:
        id2label = json.loads(config.read_bytes()).get("id2label", {0: "LABEL_0", 1: "LABEL_1"})
        names = [str(id2label[row]) for row in sorted(id2label, key=int)]
    except (OSError, LookupError, ValueError, TypeError, AttributeError) as error:
        raise InputError(f"The model {model} has no readable {config.name}: {error}.") from error
    reader = LabelReader(labels)
    try:
        meant = [reader.read(Record(model, {"label": name})) for name in names]
    except UnknownLabelError:
        meant = []
    if len(meant) == 2 and meant.count(Label.ENTAILMENT) == 1 and None not in meant:
        return [each if each is Label.ENTAILMENT else Label.UNKNOWN for each in meant]
    if len(meant) == 3 and set(meant) == set(map(Label, Scores._fields)):
        return list(filter(None, meant))
    raise InputError(
        f"The labels of the model {model} are {names}, not entailment, contradiction and neutral, "
        "or entailment and non-entailment. Name them so in its id2label, or tell `diagnose` what "
        "they mean, as in --labels LABEL_0=entailment,LABEL_1=neutral,LABEL_2=contradiction."
    )
