"""Decomposing pairs, and scoring and diagnosing systems."""

from pathlib import Path

import samples

import entails
from features import Feature, Job, corpus, saved


def gold(data: Path, size: int) -> list[dict[str, str]]:
    return samples.rows(data / "pairs/test/sick.jsonl", 2 * size)[size:]


def decompose(data: Path, folder: Path, size: int) -> Job:
    rows = gold(data, size)
    return Job(
        lambda: [entails.decompose(row["text"], row["hypothesis"], negatives=True) for row in rows],
        ["decompose", "--negatives", "--input", saved(folder / "pairs.jsonl", rows)],
    )


def vary(data: Path, folder: Path, size: int) -> Job:
    path = corpus(data, folder, size)
    texts = [row["text"] for row in samples.rows(path, size)]
    return Job(lambda: list(map(entails.decompose, texts)), ["decompose", "--sentences", path])


def diagnose(data: Path, folder: Path, size: int) -> Job:
    path = saved(folder / "pairs.jsonl", gold(data, size))
    return Job(lambda: entails.diagnose(path), ["diagnose", "--pairs", path])


FEATURES = {
    "decompose, pairs": Feature("pairs", (1, 30), decompose),
    "decompose, sentences": Feature("documents", (1, 5), vary),
    "diagnose": Feature("pairs", (5, 20), diagnose),
}
