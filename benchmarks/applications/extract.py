"""Macro-F1 on SemEval-2010 Task 8 with no training, beside literal matching of the same templates.

    python benchmarks/applications/extract.py DATA [--half tuning|held-out] [--sample N]

The sentences are halved by a hash, and the two nominals are given. The score is the official one:
nine relations, a wrong direction is an error, and Other is left out of the mean.
The predictions are saved under benchmarks/results/.
"""

import argparse
import json
import random
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import entails
from entails.analysis.patterns import base_forms
from entails.evaluation.metrics import RESAMPLES, SEED

RESULTS = Path(__file__).parent.parent / "results"
HALVES = ("tuning", "held-out")
# From the task's definitions. X is the first role in the relation's name.
RELATIONS = {
    "Cause-Effect": ("X causes Y", "Y is caused by X", "Y results from X"),
    "Instrument-Agency": ("Y uses X", "X is a tool of Y"),
    "Product-Producer": ("Y produces X", "X is made by Y", "Y creates X"),
    "Content-Container": ("X is stored in Y", "X was inside Y", "Y contains X"),
    "Entity-Origin": ("X comes from Y", "X is derived from Y", "X left Y"),
    "Entity-Destination": ("X moved to Y", "X was put into Y", "X was sent to Y"),
    "Component-Whole": ("X is a part of Y", "Y has X as a component"),
    "Member-Collection": ("X is a member of Y", "Y is a group of X"),
    "Message-Topic": ("X is about Y", "X describes Y", "Y is discussed in X"),
}
TEMPLATES = [f"{name}={each}" for name, several in RELATIONS.items() for each in several]
_UNSPOKEN = ("a", "an", "the", "is", "are", "was", "were", "be", "been")


@dataclass(frozen=True)
class Example:
    id: str
    text: str
    nominals: tuple[tuple[int, int], tuple[int, int]]
    label: str  # "Cause-Effect(e2,e1)" or "Other"


def examples(data: Path, half: str, size: int | None) -> list[Example]:
    content = (data / "applications/semeval2010_task8.txt").read_text(encoding="utf-8")
    found = []
    for number, marked, label in re.findall(r'^(\d+)\t"(.*)"\s*\n(\S+)', content, re.MULTILINE):
        if HALVES[zlib.crc32(marked.encode()) % 2] == half:
            pieces = re.split(r"</?e[12]>", marked)
            a, b, c, d, _ = np.cumsum(list(map(len, pieces))).tolist()
            found.append(Example(number, "".join(pieces), ((a, b), (c, d)), label))
    random.Random(0).shuffle(found)
    return found[:size]


def directed(relation: str, x_is_first: bool) -> str:
    return f"{relation}({'e1,e2' if x_is_first else 'e2,e1'})"


def literal(example: Example) -> str:
    """The template whose words stand in a row between the nominals, the longest if several do.

    Inflection, articles and "be" do not count, and other words may stand before and after.
    """
    (_, start), (end, _) = example.nominals
    between = _forms(example.text[start:end])
    matches = [
        (len(words), directed(name, template.startswith("X")))
        for name, templates in RELATIONS.items()
        for template in templates
        for words in [_forms(re.split(r"\b[XY]\b", template)[1])]
        for at in range(len(between) - len(words) + 1)
        if all(one & other for one, other in zip(words, between[at:], strict=False))
    ]
    return max(matches, key=lambda each: each[0], default=(0, "Other"))[1]


def _forms(text: str) -> list[frozenset[str]]:
    return [base_forms(word) for word in re.findall(r"\w+", text.lower()) if word not in _UNSPOKEN]


def extracted(example: Example, engine, shortlist: int | None) -> str:
    options = {"arguments": example.nominals, "engine": engine, "shortlist": shortlist}
    for best in entails.extract(example.text, TEMPLATES, **options).facts[:1]:
        return directed(best.relation, best.x.start < best.y.start)
    return "Other"


def counts(gold: list[str], predicted: list[str]) -> np.ndarray:
    """For each example and relation: whether it is right, whether gold, whether predicted."""
    return np.array(
        [
            [(g == p and g.startswith(r), g.startswith(r), p.startswith(r)) for r in RELATIONS]
            for g, p in zip(gold, predicted, strict=True)
        ],
        float,
    )


def macro_f1(total: np.ndarray) -> np.ndarray:
    return 100 * (2 * total[..., 0] / np.maximum(total[..., 1] + total[..., 2], 1)).mean(axis=-1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--engine", default="proof")
    parser.add_argument("--shortlist", type=int)
    parser.add_argument("--sample", type=int, help="a seeded sample of N sentences")
    options = parser.parse_args()
    rows, engine = (
        examples(options.data, options.half, options.sample),
        entails.load(options.engine),
    )
    answers = {
        "literal": list(map(literal, rows)),
        "extract": [extracted(row, engine, options.shortlist) for row in rows],
    }
    RESULTS.mkdir(exist_ok=True)
    saved = json.dumps({"id": [row.id for row in rows], **answers})
    (RESULTS / f"extract-{options.half}-{options.engine}.json").write_text(saved)
    # The first row of weights is the sample itself, and the others are its resamples.
    n = len(rows)
    draws = [np.ones(n), *np.random.default_rng(SEED).multinomial(n, [1 / n] * n, RESAMPLES)]
    gold = [row.label for row in rows]
    scores = {k: macro_f1(np.tensordot(draws, counts(gold, v), 1)) for k, v in answers.items()}
    print(f"{n} sentences")
    for name, each in (scores | {"difference": scores["extract"] - scores["literal"]}).items():
        low, high = np.percentile(each[1:], [2.5, 97.5])
        print(f"{name}: macro-F1 {each[0]:.1f} ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
