"""Judging pairs, and replaying the judgements."""

from functools import cache
from pathlib import Path

import samples

import entails
from entails.verify import Verifier
from features import Feature, Job, gold, saved

CLAIMS = "The plant closed in 1999. Police arrested two men. The minister denied the report."


@cache
def news(data: Path) -> list[str]:
    return [row["source"] for row in samples.rows(data / "documents/test/wice.jsonl.gz", 1000)]


def document(data: Path, kilobytes: int) -> str:
    whole = "\n\n".join(news(data))
    return (whole * (kilobytes * 1000 // len(whole) + 1))[: kilobytes * 1000]


def judge_pairs(data: Path, folder: Path, size: int) -> Job:
    rows = gold(data, size)
    return Job(
        lambda: list(entails.judge_all(map(samples.pair, rows))),
        ["judge", "--input", saved(folder / "pairs.jsonl", rows)],
        [("/v1/judge", row) for row in rows],
    )


def judge_in_workers(data: Path, folder: Path, size: int) -> Job:
    rows = gold(data, size)
    return Job(
        lambda: list(entails.load(jobs=2).judge_all(map(samples.pair, rows))),
        ["judge", "--jobs", "2", "--input", saved(folder / "pairs.jsonl", rows)],
    )


def judge_text(data: Path, folder: Path, size: int) -> Job:
    row = {"text": document(data, size), "hypothesis": CLAIMS}
    return Job(
        lambda: entails.judge(**row),
        ["judge", "--input", saved(folder / "pair.jsonl", [row])],
        [("/v1/judge", row)],
    )


def verify(data: Path, folder: Path, size: int) -> Job:
    judgements = list(entails.load("rules").judge_all(map(samples.pair, gold(data, size))))
    return Job(
        lambda: list(map(Verifier().verify, judgements)),
        ["verify", saved(folder / "results.jsonl", (each.to_dict() for each in judgements))],
    )


FEATURES = {
    "judge, many pairs": Feature(judge_pairs, (1, 100), "pairs"),
    "judge, two jobs": Feature(judge_in_workers, (1, 100), "pairs"),
    "judge, a long text": Feature(judge_text, (2, 300), "KB"),
    "verify": Feature(verify, (1, 200), "judgements"),
    "components": Feature(lambda *_: Job(command=["components"])),
    "fetch, cached": Feature(lambda *_: Job(lambda: entails.load().prepare(), ["fetch"])),
}
