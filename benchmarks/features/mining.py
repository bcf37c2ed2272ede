"""Mining rules from revisions."""

from pathlib import Path

import samples

import entails
from features import Feature, Job, saved


def mine(data: Path, folder: Path, size: int) -> Job:
    path = saved(folder / "edits.jsonl", samples.rows(data / "revisions/wikiins.jsonl.gz", size))
    return Job(lambda: entails.mine(path), ["mine", path])


FEATURES = {"mine, revisions": Feature("rows", (10, 100), mine)}
