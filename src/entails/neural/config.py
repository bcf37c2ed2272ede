"""What a checkpoint's config.json says, and whether our graph can follow it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from entails.errors import InputError

MAX_TOKENS = 512

# In the order of `Scores`.
_LABEL_NAMES = (
    {"entailment", "entails", "entailed"},
    {"contradiction", "contradicts", "contradictory"},
    {"neutral", "unknown"},
)

# Setting: (what DeBERTa-v3 has, what transformers assumes where the file is silent).
_ARCHITECTURE = {
    "model_type": ("deberta-v2", None),
    "relative_attention": (True, False),
    "share_att_key": (True, False),
    "position_biased_input": (False, True),
    "norm_rel_ebd": ("layer_norm", "none"),
    "type_vocab_size": (0, 0),
    "conv_kernel_size": (0, 0),
    "hidden_act": ("gelu", "gelu"),
    "pooler_hidden_act": ("gelu", "gelu"),
}


@dataclass(frozen=True)
class Config:
    layers: int
    heads: int
    width: int
    epsilon: float
    position_buckets: int
    max_distance: int
    label_rows: tuple[int, ...]
    """The classifier's rows for entailment, contradiction and unknown."""

    @property
    def head_width(self) -> int:
        return self.width // self.heads


def read_config(path: Path) -> Config:
    settings = json.loads(path.read_bytes())
    _require_deberta_v3(settings, path)
    max_distance = settings.get("max_relative_positions", -1)
    return Config(
        layers=settings["num_hidden_layers"],
        heads=settings["num_attention_heads"],
        width=settings["hidden_size"],
        epsilon=settings["layer_norm_eps"],
        position_buckets=settings["position_buckets"],
        max_distance=max_distance if max_distance > 0 else settings["max_position_embeddings"],
        label_rows=_label_rows(settings.get("id2label", {}), path),
    )


def _require_deberta_v3(settings: dict[str, Any], path: Path) -> None:
    differences = [
        f"{name} is {settings.get(name, default)!r}"
        for name, (required, default) in _ARCHITECTURE.items()
        if settings.get(name, default) != required
    ]
    attention = settings.get("pos_att_type")  # A list, or in older files "p2c|c2p".
    if "c2p" not in str(attention) or "p2c" not in str(attention):
        differences.append(f"pos_att_type is {attention!r}")
    if differences:
        raise InputError(
            f"{path} does not describe a DeBERTa-v3 model: {differences[0]}. "
            "Choose a DeBERTa-v3 checkpoint that was trained for NLI."
        )


def _label_rows(id2label: dict[str, str], path: Path) -> tuple[int, ...]:
    rows = [
        [int(row) for row, label in id2label.items() if label.lower() in names]
        for names in _LABEL_NAMES
    ]
    if len(id2label) != len(rows) or any(len(found) != 1 for found in rows):
        raise InputError(
            f"The labels in {path} are {list(id2label.values())}, not entailment, contradiction "
            "and neutral. Choose a three-way NLI model, or name its labels so in id2label."
        )
    return tuple(found[0] for found in rows)
