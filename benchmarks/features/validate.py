"""Ranking passages for a question."""

import csv
from pathlib import Path

import entails
from features import Feature, Job, saved


def validate(data: Path, folder: Path, size: int) -> Job:
    with (data / "applications/trecqa_dev.csv").open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    question = rows[0]["qtext"]
    passages = [row["atext"] for row in rows[:size]]
    path = saved(folder / "questions.jsonl", [{"question": question, "passages": passages}])
    return Job(lambda: entails.validate(passages, question), ["validate", "--input", path])


FEATURES = {"validate": Feature("passages", (2, 20), validate)}
