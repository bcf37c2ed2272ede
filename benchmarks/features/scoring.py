"""Grading answers and comparing texts."""

from pathlib import Path

import samples
from applications import scoring_data

import entails
from features import Feature, Job, saved


def grade(data: Path, folder: Path, size: int) -> Job:
    rows = scoring_data.answers(data, "sciEntsBank", True, size)
    return Job(
        lambda: [entails.grade(*each) for each in scoring_data.submissions(rows)],
        ["grade", "--input", saved(folder / "answers.jsonl", rows)],
    )


def compare(data: Path, folder: Path, size: int) -> Job:
    rows = samples.rows(data / "applications/wmt_ted_zhen.jsonl.gz", size)
    return Job(
        lambda: [entails.compare(row["reference"], row["translation"]) for row in rows],
        ["compare", "--input", saved(folder / "translations.jsonl", rows)],
    )


FEATURES = {
    "grade": Feature("answers", (1, 20), grade),
    "compare": Feature("pairs", (1, 20), compare),
}
