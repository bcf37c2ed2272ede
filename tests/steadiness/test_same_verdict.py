"""A pair's judgement depends on nothing but the pair."""

import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import entails

DATA = Path(__file__).parent.parent / "data"
JUDGE_STANDARD_INPUT = """
import json, sys, entails
judgements = entails.load("rules").judge_all(json.load(sys.stdin))
json.dump([each.to_dict() for each in judgements], sys.stdout)
"""


@pytest.fixture(scope="module")
def expected():
    lines = [
        line
        for name in ("valid.jsonl", "traps.jsonl")
        for line in (DATA / name).read_text(encoding="utf-8").splitlines()
    ]
    pairs = [(row["text"], row["hypothesis"]) for row in map(json.loads, lines[::4])]
    return dict(zip(pairs, entails.load("rules").judge_all(pairs), strict=True))


def test_alone_in_any_order_and_from_any_thread(expected):
    engine = entails.load("rules")  # a new one, whose parser has seen none of the sentences
    pairs = random.Random(0).sample(list(expected), len(expected))
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda pair: engine.judge(*pair), pairs))
    assert alone == [expected[pair] for pair in pairs]


def test_under_another_hash_seed(expected):
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    run = subprocess.run(
        [sys.executable, "-c", JUDGE_STANDARD_INPUT],
        input=json.dumps(list(expected)),
        env=os.environ | {"PYTHONHASHSEED": seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(run.stdout) == json.loads(
        json.dumps([j.to_dict() for j in expected.values()])
    )
