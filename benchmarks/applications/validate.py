"""Mean average precision on TrecQA, beside BM25.

    python benchmarks/applications/validate.py DATA [--half tuning|held-out] [--sample N]

The questions are halved by a hash. Only those with a right and a wrong passage count. This copy has
"<num>" for every number, which is no English, so both systems read "1950" in its place.
The scores are saved under benchmarks/results/.
"""

import argparse
import csv
import json
import math
import random
import zlib
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

import entails
from entails.documents.terms import keys
from entails.evaluation.metrics import RESAMPLES, SEED, average_precision

RESULTS = Path(__file__).parent.parent / "results"
HALVES = ("tuning", "held-out")
K1, B = 1.2, 0.75
Questions = dict[str, list[tuple[str, int]]]  # each with its passages and their labels


def questions(data: Path, half: str, size: int | None = None) -> Questions:
    found = defaultdict(list)
    with (data / "applications/trecqa_dev.csv").open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            if HALVES[zlib.crc32(row["qtext"].encode()) % 2] == half:
                question, passage = (row[n].replace("<num>", "1950") for n in ("qtext", "atext"))
                found[question].append((passage, int(row["label"])))
    mixed = [each for each, rows in found.items() if len({label for _, label in rows}) == 2]
    random.Random(0).shuffle(mixed)
    return {each: found[each] for each in mixed[:size]}


def bm25(asked: Questions) -> dict[str, list[float]]:
    """On stems without function words, with the frequencies of all the questions' passages."""
    counts = {passage: Counter(keys(passage)) for rows in asked.values() for passage, _ in rows}
    having = Counter(key for each in counts.values() for key in each)
    usual = np.mean([each.total() for each in counts.values()])

    def score(question: str, words: Counter) -> float:
        damping = K1 * (1 - B + B * words.total() / usual)
        return math.fsum(
            math.log(1 + (len(counts) - having[key] + 0.5) / (having[key] + 0.5))
            * (words[key] * (K1 + 1) / (words[key] + damping))
            for key in set(keys(question))
        )

    return {each: [score(each, counts[p]) for p, _ in rows] for each, rows in asked.items()}


def precisions(asked: Questions, scores: dict[str, list[float]]) -> np.ndarray:
    labels = {each: np.array([label for _, label in rows]) for each, rows in asked.items()}
    return np.array([average_precision(labels[each], np.array(scores[each])) for each in asked])


def report(name: str, values: np.ndarray) -> None:
    means = np.random.default_rng(SEED).choice(values, (RESAMPLES, len(values))).mean(axis=1)
    low, high = 100 * np.percentile(means, [2.5, 97.5])
    print(f"{name}: MAP {100 * values.mean():.1f} ({low:.1f} to {high:.1f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--engine", default="proof")
    parser.add_argument("--sample", type=int, help="a seeded sample of N questions")
    options = parser.parse_args()
    asked = questions(options.data, options.half, options.sample)
    engine = entails.load(options.engine)
    scores = {"BM25": bm25(asked), "validate": {}, "its entailment alone": {}}
    for question, rows in asked.items():
        result = entails.validate([passage for passage, _ in rows], question, engine=engine)
        answers = sorted(result.answers, key=lambda each: each.position)
        scores["validate"][question] = [each.score for each in answers]
        scores["its entailment alone"][question] = [
            each.judgement.probabilities["entailment"] if each.judgement else 0 for each in answers
        ]
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"validate-{options.half}-{options.engine}.json").write_text(json.dumps(scores))
    print(f"{len(asked)} questions, {sum(map(len, asked.values()))} passages")
    each = {name: precisions(asked, own) for name, own in scores.items()}
    for name, values in (each | {"validate less BM25": each["validate"] - each["BM25"]}).items():
        report(name, values)


if __name__ == "__main__":
    main()
