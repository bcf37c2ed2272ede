"""Architectures that run on transformers, with tiny random models."""

import json
from types import SimpleNamespace

import pytest

import entails
from entails import InputError, Label, ResourceError
from entails.engines import ModelEngine
from entails.neural import DEFAULT_MODEL, NliModel, open_model
from entails.resources import find_checkpoint

THREE_WAY = ("contradiction", "NEUTRAL", "entailment")
PAIRS = [("a b a", "b"), ("b", "a"), ("b b a", "a")]


@pytest.fixture
def configured(tmp_path):
    def write(labels=THREE_WAY):
        settings = {"model_type": "bert", "id2label": dict(enumerate(labels))}
        (tmp_path / "config.json").write_text(json.dumps(settings))
        return tmp_path

    return write


@pytest.fixture
def bert(tmp_path):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")

    def write(labels=THREE_WAY, kind="BertForSequenceClassification"):
        torch.manual_seed(0)
        config = transformers.BertConfig(
            vocab_size=9,
            hidden_size=8,
            num_hidden_layers=1,
            num_attention_heads=2,
            intermediate_size=8,
            max_position_embeddings=64,
            initializer_range=1.0,
            id2label=dict(enumerate(labels)),
        )
        getattr(transformers, kind)(config).save_pretrained(tmp_path)
        (tmp_path / "vocab.txt").write_text("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\na\nb\n[\n]\n")
        return tmp_path

    return write


def test_the_scores_are_those_of_transformers(bert):
    folder = bert()
    pipeline = pytest.importorskip("transformers").pipeline("text-classification", str(folder))
    for (text, hypothesis), scores in zip(PAIRS, open_model(folder).predict(PAIRS), strict=True):
        answers = pipeline({"text": text, "text_pair": hypothesis}, top_k=None)
        expected = {each["label"]: each["score"] for each in answers}
        wanted = [expected[name] for name in ("entailment", "contradiction", "NEUTRAL")]
        assert scores == pytest.approx(wanted, abs=1e-5)


def test_a_long_text_is_read_in_windows_and_a_marker_as_text(bert):
    engine = entails.load("model", model=bert())
    assert engine.model.windows("a " * 200, "b")[-1][0] > 250
    assert engine.judge("a " * 200, "b").basis == "model"
    marker, words = engine.model.predict([("a [SEP]", "b"), ("a [ sep ]", "b")])
    assert marker == pytest.approx(words)


def test_a_two_way_model_with_unnamed_labels(bert):
    folder, labels = bert(("LABEL_0", "LABEL_1")), set()
    for first, second in (("entailment", "non-entailment"), ("non-entailment", "entailment")):
        model = open_model(folder, labels={"LABEL_0": first, "LABEL_1": second})
        labels.add(ModelEngine(model).judge(*PAIRS[0]).label)
    assert labels == {Label.ENTAILMENT, Label.NON_ENTAILMENT}


def test_a_model_without_a_classifier_is_refused(bert):
    with pytest.raises(InputError, match="no weights for classifier"):
        open_model(bert(kind="BertModel")).predict(PAIRS)


def test_a_model_without_a_tokenizer_is_refused(bert):
    folder = bert()
    (folder / "vocab.txt").unlink()
    with pytest.raises(InputError, match="Cannot load the model"):
        open_model(folder).predict(PAIRS)


@pytest.mark.parametrize("labels", [("LABEL_0", "LABEL_1", "LABEL_2"), ("good", "bad"), ("yes",)])
def test_labels_that_cannot_be_mapped_are_refused(configured, labels):
    with pytest.raises(InputError, match="id2label"):
        open_model(configured(labels))


def test_the_missing_extra_is_named(configured, monkeypatch):
    monkeypatch.setattr("entails.extras.find_spec", lambda module: None)
    with pytest.raises(ResourceError, match=r'pip install "\.\[torch\]"'):
        open_model(configured())


def test_a_deberta_folder_stays_on_our_own_graph():
    assert type(open_model(find_checkpoint(DEFAULT_MODEL).folder())) is NliModel


def test_only_one_set_of_weights_is_downloaded_and_no_code(configured, tmp_path, monkeypatch):
    config = (configured() / "config.json").read_text()
    wanted = ["config.json", "model.safetensors", "vocab.txt"]
    files = [*wanted, "pytorch_model.bin", "modeling.py", "onnx/config.json"]
    hub = {
        "model_info": lambda name: SimpleNamespace(sha="aaaa"),
        "list_repo_files": lambda name, revision: files,
        "hf_hub_download": lambda _, file, revision, local_dir: (local_dir / file).write_text(
            config
        ),
    }
    monkeypatch.setenv("ENTAILS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("entails.extras.find_spec", lambda module: True)
    for name, function in hub.items():
        monkeypatch.setattr(f"huggingface_hub.{name}", function)
    folder = open_model("someone/model").prepare()
    assert sorted(path.name for path in folder.iterdir()) == wanted

    for name in hub:  # offline from here on
        monkeypatch.setattr(f"huggingface_hub.{name}", None)
    assert open_model("someone/model").prepare() == folder
