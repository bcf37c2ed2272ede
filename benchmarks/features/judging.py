"""Judging, checking and searching."""

from functools import cache
from pathlib import Path

import samples

import entails
from features import Command, Feature, Job, corpus, saved

CLAIMS = "The plant closed in 1999. Police arrested two men. The minister denied the report."


@cache
def news(data: Path) -> list[str]:
    return [row["source"] for row in samples.rows(data / "documents/test/wice.jsonl.gz", 1000)]


def document(data: Path, kilobytes: int) -> str:
    whole = "\n\n".join(news(data))
    return (whole * (kilobytes * 1000 // len(whole) + 1))[: kilobytes * 1000]


def judge_pairs(data: Path, folder: Path, size: int) -> Job:
    # Each size has pairs of its own, so that none finds its parses cached.
    rows = samples.rows(data / "pairs/test/sick.jsonl", 2 * size)[size:]
    pairs = [(row["text"], row["hypothesis"]) for row in rows]
    command: Command = ["judge", "--input", saved(folder / "pairs.jsonl", rows)]
    return Job(lambda: list(entails.judge_all(pairs)), command)


def judge_text(data: Path, folder: Path, size: int) -> Job:
    row = {"text": document(data, size), "hypothesis": CLAIMS}
    command: Command = ["judge", "--input", saved(folder / "pair.jsonl", [row])]
    return Job(lambda: entails.judge(**row), command)


def check(folder: Path, source: str, answer: str) -> Job:
    paths = folder / "source.txt", folder / "answer.txt"
    for path, text in zip(paths, (source, answer), strict=True):
        path.write_text(text, encoding="utf-8")
    command: Command = ["check", "--source", paths[0], "--answer", paths[1]]
    return Job(lambda: entails.check(source, answer), command)


def check_source(data: Path, folder: Path, size: int) -> Job:
    return check(folder, document(data, size), CLAIMS)


def check_answer(data: Path, folder: Path, size: int) -> Job:
    rows = samples.rows(data / "documents/test/qags.jsonl.gz", 2 * size)[size:]
    source = "\n\n".join(dict.fromkeys(row["source"] for row in rows))
    return check(folder, source, "\n\n".join(row["answer"] for row in rows))


def index(data: Path, folder: Path, size: int) -> Job:
    rows = corpus(data, folder, size)
    return Job(lambda: entails.index(rows, folder / "a.db"), ["index", rows, "-o", folder / "b.db"])


def search(data: Path, folder: Path, size: int) -> Job:
    path, claim = folder / "index.db", "Smoking raises the risk of heart disease."
    entails.index(corpus(data, folder, size), path)
    return Job(lambda: entails.search(path, claim), ["search", path, claim])


FEATURES = {
    "judge, many pairs": Feature("pairs", (1, 100), judge_pairs),
    "judge, long text": Feature("KB", (2, 300), judge_text),
    "check, long source": Feature("KB", (2, 300), check_source),
    "check, long answer": Feature("claims", (1, 8), check_answer),
    "index": Feature("documents", (10, 500), index),
    "search": Feature("documents", (10, 500), search),
}
