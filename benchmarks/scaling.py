"""Time each feature from Python and from the command line, at three sizes.

    python benchmarks/scaling.py DATA_FOLDER [--only FEATURE] [--stream N]

The last column is the cost of the tenfold input over that of the large one. Commands include their
start. --stream instead follows the memory of one process through that many different pairs.
"""

import argparse
import json
import resource
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import samples
from processes import ENTAILS, run

import entails

CLAIMS = "The plant closed in 1999. Police arrested two men. The minister denied the report."
Command = list[str | Path]


@dataclass(frozen=True)
class Job:
    in_python: Callable[[], object]
    command: Command


@dataclass(frozen=True)
class Feature:
    unit: str
    sizes: tuple[int, int]  # small and large
    job: Callable[[Path, Path, int], Job]


def saved(path: Path, rows: Iterable[dict[str, Any]]) -> Path:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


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


def corpus(data: Path, folder: Path, size: int) -> Path:
    rows = samples.rows(data / "applications/scifact_corpus.jsonl.gz", size)
    return saved(folder / "corpus.jsonl", rows)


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


def time_features(data: Path, only: str) -> None:
    entails.check("The ferry left an hour late.", "The boat's departure was delayed.")
    print("| feature | sizes | interface | small | large | tenfold | growth |")
    for name, feature in FEATURES.items():
        if not name.startswith(only):
            continue
        sizes = (*feature.sizes, 10 * feature.sizes[1])
        python, costs = [], []
        for size in sizes:
            with TemporaryDirectory() as folder:
                job = feature.job(data, Path(folder), size)
                started = time.perf_counter()
                job.in_python()
                python.append(time.perf_counter() - started)
                costs.append(run(*ENTAILS, *job.command))
        for interface, times in (("Python", python), ("command", [each.seconds for each in costs])):
            cells = " | ".join(f"{each:.2f} s" for each in times)
            described = f"{' / '.join(map(str, sizes))} {feature.unit}"
            print(f"| {name} | {described} | {interface} | {cells} | {times[2] / times[1]:.1f} |")
        print(f"  the last command kept {costs[-1].cores:.1f} cores busy", flush=True)


def endless_pairs(data: Path) -> Iterator[samples.Pair]:
    """Each has a word never seen before. One in 50 is a real pair, which may need the model."""
    real = samples.pairs(data / "pairs/test/sick.jsonl", 5000)
    for number in count():
        if number % 50:
            yield f"Ada sold red lot{number}.", f"Ada sold red lot{number}"
        else:
            yield real[number // 50 % len(real)]


def follow_memory(data: Path, size: int) -> None:
    for number, _ in enumerate(entails.judge_all(islice(endless_pairs(data), size)), 1):
        if number % (size // 10) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{number:,} pairs: peak {peak:,.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", default="", help="the features whose names begin so")
    parser.add_argument("--stream", type=int, metavar="N")
    options = parser.parse_args()
    if options.stream:
        follow_memory(options.data, options.stream)
    else:
        time_features(options.data, options.only)


if __name__ == "__main__":
    main()
