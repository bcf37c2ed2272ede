"""The default model, for real."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from entails.errors import InputError, ResourceError
from entails.neural import NliModel
from entails.neural.tokens import PairTokenizer

LEDGER = " ".join(f"On day {n} the baker sold {n * 7 % 31} loaves." for n in range(48))

# What transformers gives in fp32, by `reference_probabilities` in benchmarks/parity.py.
REFERENCE = {
    ("Ada sold a rye loaf.", "Ada sold a loaf."): (0.997675, 0.000409, 0.001916),
    ("The shop is closed on Sundays.", "The shop opens every day."): (0.000275, 0.996685, 0.00304),
    ("Ada may have sold the last loaf.", "The bread is probably gone."): (
        0.95833,
        0.001348,
        0.040322,
    ),
    (LEDGER, "The baker sold about twenty loaves on most days."): (0.261659, 0.004485, 0.733855),
}
SHORT_PAIRS = list(REFERENCE)[:3]


def run_python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, text=True).split()


def test_probabilities_are_those_of_transformers(model):
    for scores, expected in zip(model.predict(list(REFERENCE)), REFERENCE.values(), strict=True):
        assert scores == pytest.approx(expected, abs=1e-4)


def test_scores_do_not_depend_on_neighbours_order_or_thread(model):
    pairs = [*SHORT_PAIRS, (LEDGER[:300], "Bread was sold."), ("", ""), SHORT_PAIRS[0]]
    with ThreadPoolExecutor(3) as pool:
        alone = list(pool.map(lambda pair: model.predict([pair])[0], pairs))
    for together, expected in zip(model.predict(pairs[::-1]), alone[::-1], strict=True):
        assert together == pytest.approx(expected, abs=1e-5)


def test_estimates_are_near_the_exact_scores_and_owe_nothing_to_their_batch(model):
    pairs = [*REFERENCE, *((f"Ada sold {n} rye loaves.", "Ada sold bread.") for n in range(9))]
    together = model.estimate(pairs)
    assert together != model.predict(pairs)
    for pair, scores, exact in zip(pairs, together, model.predict(pairs), strict=True):
        assert scores == pytest.approx(exact, abs=0.1)
        assert scores == pytest.approx(model.estimate([pair])[0], abs=1e-5)


def test_cuda_fails_clearly_where_there_is_none(monkeypatch):
    monkeypatch.setattr("onnxruntime.get_available_providers", lambda: ["CPUExecutionProvider"])
    with pytest.raises(ResourceError, match="onnxruntime-gpu"):
        NliModel(device="cuda")


def test_a_pair_is_read_whole_or_refused(model):
    longest = "cat " * 508  # With three markers and the hypothesis, 512 tokens.
    assert model.fits(longest, "cat")
    assert sum(model.predict([(longest, "cat")])[0]) == pytest.approx(1)
    assert not model.fits(longest + "cat", "cat")
    with pytest.raises(InputError, match="512 tokens"):
        model.predict([(longest + "cat", "cat")])


@pytest.mark.parametrize("marker", ["[SEP]", "[CLS]", "[PAD]", "[UNK]", "[MASK]", "［SEP］"])
def test_a_marker_in_the_text_stays_text(model, marker):
    tokens = PairTokenizer(model.prepare()).encode(f"a {marker} b{marker}", marker)
    pad, cls, sep, unknown, mask = 0, 1, 2, 3, 128000
    assert [id for id in tokens if id in (pad, cls, sep, unknown, mask)] == [cls, sep, sep]


def test_a_lone_surrogate_is_harmless(model):
    (scores,) = model.predict([("Ada sold a rye loaf \ud83d.", "Ada sold a loaf.")])
    assert scores.entailment > 0.9


def test_a_model_that_is_not_used_costs_nothing(tmp_path):
    code = (
        "import sys; from entails.neural import NliModel;"
        "model = NliModel(); assert model.predict([]) == [];"
        "print(model.signature, *sys.modules)"
    )
    signature, *modules = run_python(code, ENTAILS_CACHE=str(tmp_path))
    assert signature == "DeBERTa-v3-base-mnli-fever-anli@6f5cf0a2" == NliModel().signature
    assert not {"onnx", "onnxruntime", "tokenizers", "huggingface_hub", "rattler"} & set(modules)
    assert not list(tmp_path.iterdir())


def test_a_copied_cache_works_with_no_writes_downloads_or_telemetry(model, tmp_path):
    graph = tmp_path / "graphs" / model.prepare().name
    shutil.copytree(model.prepare(), graph)
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    code = (
        "import os, sys; from entails.neural import NliModel;"
        "(scores,) = NliModel().predict([('Ada sold a rye loaf.', 'Ada sold a loaf.')]);"
        "print(scores.entailment, os.environ['ORT_DISABLE_TELEMETRY'], *sys.modules)"
    )
    entailment, telemetry_off, *modules = run_python(
        code, ENTAILS_CACHE=str(tmp_path), ORT_DISABLE_TELEMETRY="0"
    )
    assert float(entailment) > 0.9
    assert telemetry_off == "1"
    assert not {"huggingface_hub", "filelock", "onnx", "torch"} & set(modules)
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
    shutil.rmtree(graph)  # pytest keeps its folders, and this one is large.
