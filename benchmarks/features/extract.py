"""Extracting a relation from a corpus."""

from pathlib import Path

import entails
from features import Feature, Job, corpus

TEMPLATE = "X inhibits Y"


def extract(data: Path, folder: Path, size: int) -> Job:
    path = corpus(data, folder, size)
    return Job(lambda: entails.extract(path, TEMPLATE), ["extract", path, "--template", TEMPLATE])


FEATURES = {"extract": Feature("documents", (2, 20), extract)}
