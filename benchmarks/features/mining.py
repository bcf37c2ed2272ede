"""Mining rules, and reviewing them."""

from functools import partial
from pathlib import Path

import samples

import entails
from features import Feature, Job, fresh, saved

PIVOT = "X is associated with Y"  # even ten abstracts have it


def from_revisions(data: Path, folder: Path, size: int) -> Job:
    path = saved(folder / "edits.jsonl", fresh(data / "revisions/wikiins.jsonl.gz", size))
    return Job(lambda: entails.mine(path), ["mine", path])


def from_corpus(method: str, data: Path, folder: Path, size: int) -> Job:
    rows = samples.rows(data / "applications/scifact_corpus.jsonl.gz", size)
    path = saved(folder / "corpus.jsonl", rows)
    options = ["--method", method, "--pivot", PIVOT, "--top", "5"]
    return Job(
        lambda: entails.mine(path, method, pivots=PIVOT, top=5),
        ["mine", path, "-o", folder / "rules.jsonl", *options],
    )


def review(data: Path, folder: Path, size: int) -> Job:
    rules = (
        {"format": 1, "from": f"X sells lot{at}", "to": "X sells goods", "origin": "mined"}
        for at in range(size)
    )
    path = saved(folder / "rules.jsonl", rules)
    return Job(command=["review", path, "-o", folder / "sheet.xlsx"])


FEATURES = {
    "mine, revisions": Feature(from_revisions, (10, 100), "rows"),
    **{
        f"mine, {method}": Feature(partial(from_corpus, method), (10, 20), "documents")
        for method in ("dirt", "tease")
    },
    "review": Feature(review, (10, 1000), "rules"),
}
