"""Generating entailed sentences."""

from pathlib import Path

import samples

import entails
from features import Feature, Job, saved


def generate(data: Path, folder: Path, size: int) -> Job:
    rows = samples.rows(data / "pairs/test/sick.jsonl", size)
    return Job(
        lambda: [entails.generate(row["text"]) for row in rows],
        ["generate", "--input", saved(folder / "texts.jsonl", rows)],
    )


FEATURES = {"generate": Feature("texts", (1, 20), generate)}
