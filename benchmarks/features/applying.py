"""The applications."""

import csv
from pathlib import Path

import samples
from applications import scoring_data

import entails
from features import Feature, Job, corpus, fresh, gold, saved
from features.judging import document

TEMPLATE = "X inhibits Y"


def validate(data: Path, folder: Path, size: int) -> Job:
    with (data / "applications/trecqa_dev.csv").open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    question = rows[0]["qtext"]
    passages = [row["atext"] for row in rows[:size]]
    path = saved(folder / "questions.jsonl", [{"question": question, "passages": passages}])
    return Job(lambda: entails.validate(passages, question), ["validate", "--input", path])


def validate_fill(data: Path, folder: Path, size: int) -> Job:
    path, entry = folder / "source.txt", ("The mayor", "date_of_birth", "1952")
    path.write_text(document(data, size), encoding="utf-8")
    return Job(
        lambda: entails.validate_fill(path, *entry),
        ["validate", "--fill", *entry, "--source", path],
    )


def extract(data: Path, folder: Path, size: int) -> Job:
    path = corpus(data, folder, size)
    return Job(lambda: entails.extract(path, TEMPLATE), ["extract", path, "--template", TEMPLATE])


def grade(data: Path, folder: Path, size: int) -> Job:
    rows = scoring_data.answers(data, "sciEntsBank", True, size)
    return Job(
        lambda: [entails.grade(*each) for each in scoring_data.submissions(rows)],
        ["grade", "--input", saved(folder / "answers.jsonl", rows)],
    )


def compare(data: Path, folder: Path, size: int) -> Job:
    rows = fresh(data / "applications/wmt_ted_zhen.jsonl.gz", size)
    return Job(
        lambda: [entails.compare(row["reference"], row["translation"]) for row in rows],
        ["compare", "--input", saved(folder / "translations.jsonl", rows)],
    )


def graph(data: Path, folder: Path, size: int) -> Job:
    both = (each for row in gold(data, size) for each in samples.pair(row))
    sentences = list(dict.fromkeys(both))[:size]
    path = saved(folder / "sentences.jsonl", ({"text": each} for each in sentences))
    return Job(
        lambda: entails.graph(sentences, budget=4), ["graph", "--budget", "4", "--input", path]
    )


def generate(data: Path, folder: Path, size: int) -> Job:
    rows = gold(data, size)
    return Job(
        lambda: [entails.generate(row["text"]) for row in rows],
        ["generate", "--input", saved(folder / "texts.jsonl", rows)],
    )


FEATURES = {
    "validate, passages": Feature(validate, (2, 20), "passages"),
    "validate, a slot": Feature(validate_fill, (2, 300), "KB"),
    "extract": Feature(extract, (2, 10), "documents"),
    "grade": Feature(grade, (1, 15), "answers"),
    "compare": Feature(compare, (1, 15), "pairs"),
    "graph": Feature(graph, (5, 20), "sentences"),
    "generate": Feature(generate, (1, 20), "texts"),
}
