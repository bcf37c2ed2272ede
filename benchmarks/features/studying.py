"""Decomposing pairs, scoring and diagnosing systems, and training engines."""

from functools import partial
from pathlib import Path

import samples

import entails
from entails.components.syntactic.negation import Negation
from features import Feature, Job, corpus, gold, saved


def decompose(data: Path, folder: Path, size: int) -> Job:
    rows = gold(data, size)
    return Job(
        lambda: [entails.decompose(*samples.pair(row), negatives=True) for row in rows],
        ["decompose", "--negatives", "--input", saved(folder / "pairs.jsonl", rows)],
    )


def vary(data: Path, folder: Path, size: int) -> Job:
    path = corpus(data, folder, size)
    texts = [row["text"] for row in samples.rows(path, size)]
    return Job(lambda: list(map(entails.decompose, texts)), ["decompose", "--sentences", path])


def agreement(data: Path, folder: Path, size: int) -> Job:
    def annotation(name: str, period: int) -> Path:
        phenomena = ("negation", "hypernymy,quantity", "synonymy")
        rows = ({"id": at, "phenomena": phenomena[at % period]} for at in range(size))
        return saved(folder / name, rows)

    return Job(command=["agreement", annotation("a.jsonl", 2), annotation("b.jsonl", 3)])


def evaluate(data: Path, folder: Path, size: int) -> Job:
    return Job(command=["evaluate", saved(folder / "pairs.jsonl", gold(data, size))])


def score(data: Path, folder: Path, size: int) -> Job:
    pool = gold(data, 4000)
    rows = [pool[at % len(pool)] | {"id": at} for at in range(size)]
    answers = saved(folder / "answers.jsonl", ({"id": r["id"], "label": "unknown"} for r in rows))
    return Job(command=["evaluate", saved(folder / "pairs.jsonl", rows), "--predictions", answers])


def diagnose(data: Path, folder: Path, size: int) -> Job:
    path = saved(folder / "pairs.jsonl", gold(data, size))
    return Job(lambda: entails.diagnose(path), ["diagnose", "--pairs", path])


def train(engine: str, data: Path, folder: Path, size: int) -> Job:
    path = saved(folder / "pairs.jsonl", gold(data, size))
    return Job(
        lambda: entails.train(path, engine),
        ["train", path, "--engine", engine, "-o", folder / "engine.json"],
    )


FEATURES = {
    "decompose, pairs": Feature(decompose, (1, 30), "pairs"),
    "decompose, sentences": Feature(vary, (1, 5), "documents"),
    "agreement": Feature(agreement, (10, 5000), "pairs"),
    "evaluate, an engine": Feature(evaluate, (5, 30), "pairs"),
    "evaluate, predictions": Feature(score, (10, 5000), "pairs"),
    "diagnose": Feature(diagnose, (5, 20), "pairs"),
    "check_component": Feature(lambda *_: Job(lambda: entails.check_component(Negation()))),
    **{
        f"train, {engine}": Feature(partial(train, engine), (30, 100), "pairs")
        for engine in ("edits", "alignment", "tree-kernel")
    },
}
