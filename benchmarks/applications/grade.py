"""Macro-F1 of `grade` on SemEval-2013 Task 7, three-way, unseen questions, beside word overlap.

    python benchmarks/applications/grade.py DATA [--sample N]

N answers of each corpus are graded, or all. The baseline is the same kind of classifier as `grade`,
fitted on the same answers. Judgements are kept under benchmarks/results/.
"""

import argparse
import math
from pathlib import Path

import numpy as np
import scoring_data
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from entails.analysis.discourse import WORD, stem
from entails.applications.grade.grading import Mark, grade_all
from entails.evaluation.metrics import RESAMPLES, accuracy, macro_f1


def overlap(answer: str, other: str) -> list[float]:
    said, wanted = (set(map(stem, WORD.findall(text.lower()))) or {""} for text in (answer, other))
    shared = len(said & wanted)
    f1, cosine = 2 * shared / (len(said) + len(wanted)), shared / math.sqrt(len(said) * len(wanted))
    return [shared, shared / len(said), shared / len(wanted), f1, cosine]


def overlaps(row: scoring_data.Row) -> list[float]:
    best = np.max([overlap(row["answer"], each) for each in row["reference"]], axis=0)
    return [*best, *overlap(row["answer"], row["question"])]


def line(name: str, questions: np.ndarray, gold: np.ndarray, *systems: np.ndarray) -> str:
    """The interval draws whole questions, since the answers to one are much alike."""
    labels = [mark.value for mark in Mark]
    groups = [questions == each for each in np.unique(questions)]
    ours, baseline = (
        np.array([confusion_matrix(gold[at], each[at], labels=labels) for at in groups], float)
        for each in systems
    )
    draws = np.random.default_rng(0).integers(len(groups), size=(RESAMPLES, len(groups)))
    leads = macro_f1(ours[draws].sum(1)) - macro_f1(baseline[draws].sum(1))
    low, high = 100 * np.percentile(leads, [2.5, 97.5])
    score, base = (100 * macro_f1(each.sum(0)) for each in (ours, baseline))
    lead = f"{score - base:+.1f} ({low:+.1f} to {high:+.1f})"
    right = 100 * accuracy(ours.sum(0))
    return f"| {name} | {len(gold)} | {score:.1f} | {base:.1f} | {lead} | {right:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, default=1000)
    options = parser.parse_args()
    training, test = (
        [row for c in scoring_data.CORPORA for row in scoring_data.answers(options.data, c, *part)]
        for part in ((False, scoring_data.FITTED_ANSWERS), (True, options.sample))
    )
    baseline = make_pipeline(StandardScaler(), LogisticRegression(class_weight="balanced"))
    baseline.fit(list(map(overlaps, training)), [row["label"] for row in training])
    grades = grade_all(scoring_data.RememberedEngine(), scoring_data.submissions(test))
    corpus, questions, gold = (np.array([r[n] for r in test]) for n in ("corpus", "name", "label"))
    ours = np.array([each.label.value for each in grades])
    columns = questions, gold, ours, baseline.predict(list(map(overlaps, test)))
    print("| set | answers | grade | word overlap | lead, with 95% interval | grade's accuracy |")
    for name in scoring_data.CORPORA:
        print(line(name, *(each[corpus == name] for each in columns)))
    print(line("both", *columns))
    settled = np.array([each.basis == "facets" for each in grades])
    right = (ours == gold)[settled]
    print(f"The facets settle {len(right)} labels, and {right.sum()} of these are right.")


if __name__ == "__main__":
    main()
