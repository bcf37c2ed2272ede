"""Entailment graphs."""

from pathlib import Path

import samples

import entails
from features import Feature, Job, saved


def graph(data: Path, folder: Path, size: int) -> Job:
    pairs = samples.pairs(data / "pairs/test/sick.jsonl", size)
    sentences = list(dict.fromkeys(each for pair in pairs for each in pair))[:size]
    path = saved(folder / "sentences.jsonl", ({"text": each} for each in sentences))
    return Job(
        lambda: entails.graph(sentences, budget=4), ["graph", "--budget", "4", "--input", path]
    )


FEATURES = {"graph": Feature("sentences", (5, 25), graph)}
