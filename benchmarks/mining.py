"""The speed of mining revisions, the precision of the rules, and their effect on accuracy.

    python benchmarks/mining.py DATA_FOLDER [--only speed|precision|effect] [--jobs N]

The rules of all the files in DATA_FOLDER/revisions are mined once, into benchmarks/results/.
labelled/mined_rules.csv has model-made labels for a seeded sample of them. A rule is right if its
first side entails its second (and the reverse, for an equivalence) in general, and not only in its
own example, in the sense in which it was found. Those that fail in another common sense are marked.
"""

import argparse
import csv
import json
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import ENTAILS, run

import entails
from entails.analysis.patterns import base_forms
from entails.formats import read_pairs
from entails.knowledge.rules import ARTICLES, is_variable, pieces, read_pattern

RULES = Path(__file__).parent / "results" / "mined_rules.jsonl"
LABELS = Path(__file__).parent / "labelled" / "mined_rules.csv"
SAMPLE = 100


def speed(data: Path, jobs: str) -> None:
    with TemporaryDirectory() as folder:
        history, rules = data / "revisions/anarchism.xml.lzma", Path(folder, "rules.jsonl")
        cost = run(*ENTAILS, "mine", history, "-o", rules, "--jobs", jobs)
        print(f"anarchism: {cost}, {len(rules.read_text().splitlines())} rules")


def mined(data: Path, jobs: str) -> list[dict]:
    if not RULES.exists():
        RULES.parent.mkdir(exist_ok=True)
        sources = sorted((data / "revisions").iterdir())
        print(f"all files: {run(*ENTAILS, 'mine', *sources, '-o', RULES, '--jobs', jobs)}")
    return [json.loads(line) for line in RULES.read_text(encoding="utf-8").splitlines()]


def precision(data: Path, jobs: str) -> None:
    rules = sorted((each["from"], each["to"], each["relation"]) for each in mined(data, jobs))
    sample = random.Random(0).sample(rules, min(SAMPLE, len(rules)))
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {(row["from"], row["to"], row["relation"]): row for row in csv.DictReader(file)}
    for rule in sample:
        if rule not in labels:
            print("not labelled:", *rule, sep="\t")
    labelled = [labels[rule] for rule in sample if rule in labels]
    print(f"{len(rules)} rules kept")
    unseen = [row for row in labelled if not row["seen_in_tuning"]]
    for name, rows in (("sample", labelled), ("of it, not seen in tuning", unseen)):
        right = [row for row in rows if not row["model_labelled_fault"]]
        always = sum(not row["fails_in_another_sense"] for row in right)
        print(f"{name}: {len(right)} of {len(rows)} right, {always} in every common sense")


def effect(data: Path, jobs: str) -> None:
    """A rule is tried only where its two sides' words occur, so no other pair can change."""
    sides = [(needed(rule["from"]), needed(rule["to"])) for rule in mined(data, jobs)]
    sides += [(other, one) for one, other in sides]
    engines = entails.load(), entails.load(rules=RULES)
    print("| set | pairs | judged | gained | lost | points |")
    for path in sorted((data / "pairs/dev").iterdir()):
        pairs = list(read_pairs(path))
        affected = [pair for pair in pairs if may_change(pair, sides)]
        without, with_rules = (
            [
                is_right(judgement.label, pair.label)
                for pair, judgement in zip(
                    affected,
                    engine.judge_all((p.text, p.hypothesis) for p in affected),
                    strict=True,
                )
            ]
            for engine in engines
        )
        changes = [after - before for before, after in zip(without, with_rules, strict=True)]
        cells = len(pairs), len(affected), changes.count(1), changes.count(-1)
        points = 100 * sum(changes) / len(pairs)
        print(f"| {path.stem} | {' | '.join(map(str, cells))} | {points:+.2f} |", flush=True)


def needed(pattern: str) -> list[frozenset[str]]:
    items = read_pattern(pattern)
    return [base_forms(item) for item in items if not is_variable(item) and item not in ARTICLES]


def may_change(pair, sides) -> bool:
    """On the way to the hypothesis, the sentence may also have taken words from it."""
    ours, theirs = (
        {form for word in pieces(text) for form in base_forms(word.strip("!?;:"))}
        for text in (pair.text, pair.hypothesis)
    )
    both = ours | theirs
    return any(
        all(forms & theirs for forms in target) and all(forms & both for forms in source)
        for source, target in sides
    )


def is_right(label: str, gold: str) -> bool:
    return label != "entailment" if gold == "non-entailment" else label == gold


def main() -> None:
    measures = {each.__name__: each for each in (speed, precision, effect)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=measures)
    parser.add_argument("--jobs", default="1")
    options = parser.parse_args()
    for name in [options.only] if options.only else measures:
        measures[name](options.data, options.jobs)


if __name__ == "__main__":
    main()
