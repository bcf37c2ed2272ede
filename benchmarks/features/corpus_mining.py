"""Mining rules from a corpus."""

from functools import partial
from pathlib import Path

from entails.acquisition.corpus import mine_corpus
from features import Command, Feature, Job, corpus

PIVOT = "X is associated with Y"  # even ten abstracts have it


def mine(method: str, data: Path, folder: Path, size: int) -> Job:
    path = corpus(data, folder, size)
    options: Command = ["--method", method, "--pivot", PIVOT, "--top", "5"]
    return Job(
        lambda: mine_corpus([path], method, pivots=[PIVOT], top=5),
        ["mine", path, "-o", folder / "rules.jsonl", *options],
    )


FEATURES = {
    f"mine, {method}": Feature("documents", (10, 50), partial(mine, method))
    for method in ("dirt", "tease")
}
