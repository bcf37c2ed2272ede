"""Checkpoints from a folder, with a tiny random model."""

import json
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from entails.errors import InputError, ResourceError
from entails.neural import NliModel

WIDTH = 8
PAIR = ("a b a", "b")
CONFIG = {
    "model_type": "deberta-v2",
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "hidden_size": WIDTH,
    "layer_norm_eps": 1e-7,
    "max_position_embeddings": 512,
    "position_buckets": 16,
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "pos_att_type": "p2c|c2p",
    "id2label": {"0": "entailment", "1": "contradiction", "2": "neutral"},
}


def random_weights(dtype):
    square, row = (WIDTH, WIDTH), (WIDTH,)
    shapes = {
        "deberta.embeddings.word_embeddings": (5, WIDTH),
        "deberta.embeddings.LayerNorm": row,
        "deberta.encoder.rel_embeddings": (32, WIDTH),
        "deberta.encoder.LayerNorm": row,
        "pooler.dense": square,
        "classifier": (3, WIDTH),
    }
    for layer in ("deberta.encoder.layer.0", "deberta.encoder.layer.1"):
        for part in ("query", "key", "value"):
            shapes[f"{layer}.attention.self.{part}_proj"] = square
        shapes[f"{layer}.intermediate.dense"] = square
        for part in ("attention.output", "output"):
            shapes |= {f"{layer}.{part}.dense": square, f"{layer}.{part}.LayerNorm": row}
    random = np.random.default_rng(0)
    return {
        f"{name}.{kind}": random.normal(0, 0.5, size).astype(dtype)
        for name, shape in shapes.items()
        for kind, size in (("weight", shape), ("bias", shape[0]))
    }


def tiny_tokenizer():
    pieces = ["[UNK]", "[CLS]", "[SEP]", "▁a", "▁b"]
    tokenizer = Tokenizer(models.Unigram([(piece, 0.0) for piece in pieces], unk_id=0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.enable_truncation(512)
    return tokenizer


@pytest.fixture
def checkpoint(tmp_path, monkeypatch):
    monkeypatch.setenv("ENTAILS_CACHE", str(tmp_path / "cache"))

    def write(name="tiny", dtype=np.float32, **settings):
        folder = tmp_path / name
        folder.mkdir()
        (folder / "config.json").write_text(json.dumps(CONFIG | settings))
        tiny_tokenizer().save(str(folder / "tokenizer.json"))
        save_file(random_weights(dtype), folder / "model.safetensors")
        return folder

    return write


def test_labels_are_mapped_by_name(checkpoint):
    shuffled = {"0": "NEUTRAL", "1": "Entailment", "2": "contradiction"}
    first, second = NliModel(checkpoint()), NliModel(checkpoint("other", id2label=shuffled))
    (by_row,), (scores,) = first.predict([PAIR]), second.predict([PAIR])
    assert len({round(probability, 3) for probability in by_row}) == 3
    assert (scores.unknown, scores.entailment, scores.contradiction) == pytest.approx(by_row)
    assert first.signature.startswith("tiny@")


@pytest.mark.parametrize(
    "labels", [("LABEL_0", "LABEL_1", "LABEL_2"), ("entailment", "not_entailment"), ()]
)
def test_labels_that_cannot_be_mapped_are_refused(checkpoint, labels):
    with pytest.raises(InputError, match="id2label"):
        NliModel(checkpoint(id2label=dict(enumerate(labels)))).prepare()


@pytest.mark.parametrize(
    ("setting", "value"), [("model_type", "bert"), ("conv_kernel_size", 3), ("pos_att_type", "c2p")]
)
def test_another_architecture_is_refused(checkpoint, setting, value):
    with pytest.raises(InputError, match=f"DeBERTa-v3 model: {setting} is"):
        NliModel(checkpoint(**{setting: value})).prepare()


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16])
def test_half_precision_weights_are_read(checkpoint, dtype):
    (full,) = NliModel(checkpoint()).predict([PAIR])
    (half,) = NliModel(checkpoint("half", dtype)).predict([PAIR])
    assert half == pytest.approx(full, abs=0.02)


def test_the_checkpoints_own_truncation_is_ignored(checkpoint):
    model = NliModel(checkpoint())
    assert model.windows("a " * 2000, "b")[-1][0] > 3000


def test_threads_can_share_a_model_from_its_first_use(checkpoint):
    model = NliModel(checkpoint())
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(model.predict, [[PAIR]] * 8)) == [model.predict([PAIR])] * 8


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_checkpoint_is_explained(checkpoint, file):
    folder = checkpoint()
    (folder / file).write_text("damaged")
    with pytest.raises(InputError, match="damaged"):
        NliModel(folder).prepare()


@pytest.mark.parametrize("file", ["graph.onnx", "weights.bin", "tokenizer.json"])
def test_a_damaged_cache_is_explained(checkpoint, file):
    model = NliModel(checkpoint())
    path = model.prepare() / file
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 4])
    with pytest.raises(ResourceError, match=r"Delete .*graphs"):
        model.predict([PAIR])
