"""`graph`: its edges on Levy/Holt's directional pairs, and its time on sentences of SICK.

python benchmarks/applications/graph.py DATA direction [--half even] [--sample N]
python benchmarks/applications/graph.py DATA scale [--split dev] [--sample N]
"""

import argparse
import json
import random
import time
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

import entails
from entails.applications.graph.predicates import filled

RESULTS = Path(__file__).parent.parent / "results"
ARTICLES = {"a", "an", "the"}


def couples(data: Path, half: str) -> list[list[tuple[str, str, bool]]]:
    """Each pair with its converse, as (text, hypothesis, label)."""
    found: dict[str, list[tuple[str, str, bool]]] = {}
    for line in (data / "applications/levy_holt_dev_dir.txt").read_text("utf-8").splitlines():
        hypothesis, text, label = line.split("\t")
        key = "\t".join(sorted((hypothesis, text)))
        found.setdefault(key, []).append((text, hypothesis, label == "True"))
    return [rows for key, rows in found.items() if zlib.crc32(key.encode()) % 2 == (half == "odd")]


def as_sentences(*triples: str) -> tuple[str, ...]:
    return tuple(each.replace(", ", " ").capitalize() + "." for each in triples)


def as_predicates(*triples: str) -> tuple[str, ...]:
    """Without the arguments, which give the direction away: one side has "drug" for "aspirin"."""
    first, second = sorted(triples)

    def likeness(one: str, other: str) -> int:
        words = ({word[:4] for word in each.split()} - ARTICLES for each in (one, other))
        return len(set.intersection(*words))

    (a, *_, b), (c, *_, d) = first.split(", "), second.split(", ")
    is_crossed = likeness(a, d) + likeness(b, c) > likeness(a, c) + likeness(b, d)
    forms = {first: "X {} Y", second: "Y {} X" if is_crossed else "X {} Y"}
    return tuple(forms[each].format(" ".join(each.split(", ")[1:-1])) for each in triples)


def auc(name: str, groups: list[list[tuple[str, str, bool]]], scores: list[float]) -> None:
    """The bootstrap draws a pair together with its converse."""
    gold, found = np.array([row[2] for rows in groups for row in rows]), np.array(scores)
    owner = np.repeat(np.arange(len(groups)), [len(rows) for rows in groups])
    draws = np.random.default_rng(0).multinomial(len(groups), [1 / len(groups)] * len(groups), 500)
    samples = [roc_auc_score(gold, found, sample_weight=each[owner]) for each in draws]
    low, high = np.percentile(samples, [2.5, 97.5])
    print(f"{name}: ROC AUC {roc_auc_score(gold, found):.3f} ({low:.3f} to {high:.3f})", flush=True)


def direction(data: Path, half: str, sample: int | None) -> None:
    groups = couples(data, half)
    groups = random.Random(0).sample(groups, min(len(groups), sample // 2)) if sample else groups
    rows, engine, saved = [row for rows in groups for row in rows], entails.load(), {}
    print(f"{len(rows)} pairs of the {half} half")
    for name, wording in (("predicates", as_predicates), ("sentences", as_sentences)):
        pairs = [wording(text, hypothesis) for text, hypothesis, _ in rows]
        judgements = engine.judge_all(tuple(map(filled, pair)) for pair in pairs)
        saved[name] = [each.probabilities["entailment"] for each in judgements]
        auc(name, groups, saved[name])
        words = [[set(each.lower().split()) for each in pair] for pair in pairs]
        auc(f"{name}, word overlap", groups, [len(t & h) / len(h) for t, h in words])
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"graph-direction-{half}.json").write_text(json.dumps(saved))


def scale(data: Path, split: str, size: int) -> None:
    """The sentences come from whole pairs, so that there are gold edges to find."""
    lines = (data / f"pairs/{split}/sick.jsonl").read_text("utf-8").splitlines()
    rows = list(map(json.loads, lines))
    random.Random(0).shuffle(rows)
    texts = (" ".join(row[side].split()) for row in rows for side in ("text", "hypothesis"))
    sentences = list(dict.fromkeys(texts))[:size]
    start, cpu = time.perf_counter(), time.process_time()
    graph = entails.graph(sentences)
    print(f"{time.perf_counter() - start:.0f} s, {time.process_time() - cpu:.0f} s of CPU")
    print(graph.sheet().headline, graph.effort, Counter(edge.kind for edge in graph.edges))
    print("largest cluster:", max(len(node.sentences) for node in graph.nodes))

    node_of = {sentence: node.id for node in graph.nodes for sentence in node.sentences}
    said = {(node.id, node.id): "entailment" for node in graph.nodes}
    for each in graph.contradictions:
        said[each.source, each.target] = said[each.target, each.source] = "contradiction"
    said |= {(edge.source, edge.target): "entailment" for edge in graph.edges}
    ends = [(node_of.get(row["text"]), node_of.get(row["hypothesis"]), row) for row in rows]
    labels = [(row["label"], said.get((one, other))) for one, other, row in ends if one and other]
    for label in ("entailment", "contradiction"):
        right = labels.count((label, label))
        gold, given = (sum(pair[side] == label for pair in labels) for side in (0, 1))
        print(f"{label}: {right} of {gold} gold pairs found, {right} of {given} found are right")
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"graph-{split}.html").write_text(graph.to_html(), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measure", choices=("direction", "scale"))
    parser.add_argument("--half", choices=("even", "odd"), default="odd")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--sample", type=int)
    given = parser.parse_args()
    if given.measure == "direction":
        direction(given.data, given.half, given.sample)
    else:
        scale(given.data, given.split, given.sample or 1000)
