"""Balanced accuracy of `check` on labelled answers, beside the usual method with the same model.

    python benchmarks/documents.py FOLDER [--again]

FOLDER holds a JSON Lines file for each set, with `id`, `source`, `answer`, `label` and perhaps
`question`. Verdicts are saved under benchmarks/results/. Those of the usual method never change
and take half an hour, so they are used again unless --again is given.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from usual_method import UsualMethod

import entails
from entails.formats import atomic_output, read_json_rows
from entails.neural import NliModel

RESULTS = Path(__file__).parent / "results"
RESAMPLES = 2000
Row = dict[str, Any]


def rows_of(path: Path) -> list[Row]:
    return [row[1] for row in read_json_rows(path) if isinstance(row, tuple)]


def verdicts(
    rows: list[Row], decide: Callable[[Row], bool], saved: Path, again: bool
) -> np.ndarray:
    if again or not saved.exists():
        found = {row["id"]: decide(row) for row in rows}
        with atomic_output(saved) as stream:
            json.dump(found, stream)
    found = json.loads(saved.read_text(encoding="utf-8"))
    return np.array([found[row["id"]] for row in rows])


def balanced(values: np.ndarray, gold: np.ndarray) -> float:
    return 100 * (values[gold].mean() + values[~gold].mean()) / 2


def resampled(values: np.ndarray, gold: np.ndarray) -> np.ndarray:
    """The balanced mean over bootstrap samples of the supported and the unsupported rows."""
    random = np.random.default_rng(0)
    sides = (values[gold], values[~gold])
    return 50 * sum(random.choice(side, (RESAMPLES, len(side))).mean(axis=1) for side in sides)


def line(name: str, size: int, ours: float, usual: float, leads: np.ndarray) -> str:
    low, high = np.percentile(leads, [2.5, 97.5])
    lead = f"{ours - usual:+.1f} ({low:+.1f} to {high:+.1f})"
    return f"| {name} | {size} | {ours:.1f} | {usual:.1f} | {lead} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--again", action="store_true")
    options = parser.parse_args()
    model = NliModel()
    method = UsualMethod(lambda pairs: [scores.entailment for scores in model.predict(pairs)])
    saved = RESULTS / f"documents-{options.folder.name}"
    saved.mkdir(parents=True, exist_ok=True)

    def by_us(row: Row) -> bool:
        return entails.check(row["source"], row["answer"], row.get("question")).label == "supported"

    def as_usual(row: Row) -> bool:
        return method.passes(row["source"], row["answer"])

    print("| set | answers | entails | usual method | lead, with 95% interval |")
    results = []
    for path in sorted(options.folder.glob("*.jsonl*")):
        name, rows = path.name.split(".")[0], rows_of(path)
        gold = np.array([row["label"] == "supported" for row in rows])
        ours = verdicts(rows, by_us, saved / f"{name}.json", again=True) == gold
        usual = verdicts(rows, as_usual, saved / f"{name}-usual.json", options.again) == gold
        leads = resampled(ours.astype(int) - usual, gold)
        results.append((len(rows), balanced(ours, gold), balanced(usual, gold), leads))
        print(line(name, *results[-1]), flush=True)
    sizes, *figures = zip(*results, strict=True)
    print(line("mean", sum(sizes), *(np.mean(each, axis=0) for each in figures)))


if __name__ == "__main__":
    main()
