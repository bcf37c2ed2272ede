"""Precision of the top 20 templates of TEASE and DIRT on the SciFact abstracts.

    python benchmarks/corpus_mining.py FOLDER [--method NAME] [--jobs N] [--write]

FOLDER has scifact_corpus.jsonl.gz. Each list is scored as the method ranks it, and as `mine`
gives it, after the model's check. The labels in labelled/corpus_templates.csv are model-labelled:
a template is right if it entails the pivot, or the pivot entails it. `--write` puts today's lists
in that file, with a blank for each label that is missing.
"""

import argparse
import csv
from pathlib import Path

from entails.acquisition.corpus.extraction import extracting
from entails.acquisition.corpus.mining import rankings
from entails.acquisition.corpus.templates import inverted
from entails.acquisition.corpus.vetting import others, vetted
from entails.neural import NliModel

LABELLED = Path(__file__).parent / "labelled" / "corpus_templates.csv"
FIELDS = ("method", "pivot", "list", "rank", "template", "direction", "model_labelled")
PIVOTS = ("X inhibit Y", "X cause Y")
METHODS = ("tease", "dirt")
TOP = 20


def lists(corpus: Path, method: str, jobs: int):
    model = NliModel()
    with extracting(None, jobs, None) as extract:
        for ranking in rankings([corpus], method, PIVOTS, extract, print):
            pivot = ranking.pivot
            best = list(others(pivot, ranking.candidates))[:TOP]
            ranked = [inverted(c.template) if c.is_inverted else c.template for c in best]
            yield pivot, "ranked", [(template, "") for template in ranked]
            rules = vetted(*ranking, method, model, TOP)
            yield pivot, "checked", [described(rule, pivot) for rule in rules]


def described(rule, pivot: str) -> tuple[str, str]:
    if rule.source == pivot:
        return rule.target, "from pivot"
    return rule.source, "both" if rule.relation == "equivalence" else "to pivot"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--method", choices=METHODS)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    with LABELLED.open(encoding="utf-8", newline="") as file:
        saved = list(csv.DictReader(file))
    labels = {(row["pivot"], row["template"]): row["model_labelled"] for row in saved}
    methods = [options.method] if options.method else METHODS
    rows = [list(row.values()) for row in saved if row["method"] not in methods]
    print("| method | pivot | list | templates | right | unlabelled |\n|---|---|---|---|---|---|")
    for method in methods:
        corpus = options.folder / "scifact_corpus.jsonl.gz"
        for pivot, name, found in lists(corpus, method, options.jobs):
            marks = [labels.get((pivot, template), "") for template, _ in found]
            cells = (method, pivot, name, len(marks), marks.count("right"), marks.count(""))
            print("|", " | ".join(map(str, cells)), "|")
            for rank, (each, mark) in enumerate(zip(found, marks, strict=True), 1):
                rows.append([method, pivot, name, rank, *each, mark])
    if options.write:
        with LABELLED.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([FIELDS, *rows])


if __name__ == "__main__":
    main()
