"""Checking answers, and searching a corpus."""

from pathlib import Path

import entails
from features import Feature, Job, corpus, fresh, saved
from features.judging import CLAIMS, document


def check(folder: Path, source: str, answer: str) -> Job:
    paths = folder / "source.txt", folder / "answer.txt"
    for path, text in zip(paths, (source, answer), strict=True):
        path.write_text(text, encoding="utf-8")
    return Job(
        lambda: entails.check(source, answer),
        ["check", "--source", paths[0], "--answer", paths[1]],
        [("/v1/check", {"source": source, "answer": answer})],
    )


def check_source(data: Path, folder: Path, size: int) -> Job:
    return check(folder, document(data, size), CLAIMS)


def check_answer(data: Path, folder: Path, size: int) -> Job:
    rows = fresh(data / "documents/test/qags.jsonl.gz", size)
    source = "\n\n".join(dict.fromkeys(row["source"] for row in rows))
    return check(folder, source, "\n\n".join(row["answer"] for row in rows))


def check_answers(data: Path, folder: Path, size: int) -> Job:
    source = document(data, 30)
    answers = [row["answer"] for row in fresh(data / "documents/test/wice.jsonl.gz", size)]
    rows = [{"source": source, "answer": answer} for answer in answers]

    def in_python() -> object:
        analysed = entails.analyse(source)
        return [entails.check(analysed, answer) for answer in answers]

    command = ["check", "--input", saved(folder / "answers.jsonl", rows)]
    return Job(in_python, command, [("/v1/check", row) for row in rows])


def index(data: Path, folder: Path, size: int) -> Job:
    rows = corpus(data, folder, size)
    return Job(lambda: entails.index(rows, folder / "a.db"), ["index", rows, "-o", folder / "b.db"])


def search(data: Path, folder: Path, size: int) -> Job:
    path, claim = folder / "index.db", "Smoking raises the risk of heart disease."
    entails.index(corpus(data, folder, size), path)
    return Job(lambda: entails.search(path, claim), ["search", path, claim])


def search_many(data: Path, folder: Path, size: int) -> Job:
    path = folder / "index.db"
    entails.index(corpus(data, folder, 500), path)
    titles = [row["title"] for row in fresh(data / "applications/scifact_corpus.jsonl.gz", size)]
    rows = saved(folder / "claims.jsonl", ({"hypothesis": title} for title in titles))
    return Job(
        lambda: list(map(entails.open_index(path).search, titles)),
        ["search", path, "--input", rows],
    )


FEATURES = {
    "check, a long source": Feature(check_source, (2, 300), "KB"),
    "check, a long answer": Feature(check_answer, (1, 8), "claims"),
    "check, many answers": Feature(check_answers, (1, 3), "answers"),
    "index": Feature(index, (10, 500), "documents"),
    "search, a large index": Feature(search, (10, 500), "documents"),
    "search, many hypotheses": Feature(search_many, (1, 2), "hypotheses"),
}
