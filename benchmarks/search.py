"""Indexing time, search time and document-and-label F1 on SciFact.

    python benchmarks/search.py FOLDER [--half tuning|held-out] [--budget WORDS] [--sample N]

FOLDER has scifact_corpus.jsonl.gz and scifact_claims.jsonl. The claims are halved by a hash of
their text. Every search is saved under benchmarks/results/.
"""

import argparse
import hashlib
import time
from dataclasses import replace
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import rich

import entails
from entails.evaluation import evaluate_searches, render_search_evaluation
from entails.formats import atomic_output, write_rows
from entails.formats.searches import read_gold_queries

RESULTS = Path(__file__).parent / "results"
HALVES = ("tuning", "held-out")


def half_of(claim: str) -> str:
    return HALVES[hashlib.sha256(claim.encode()).digest()[-1] % 2]


def timed(function, *arguments, **keywords):
    """The result, with the seconds on the clock and those of all the process's threads."""
    wall, cpu = time.perf_counter(), time.process_time()
    result = function(*arguments, **keywords)
    return result, time.perf_counter() - wall, time.process_time() - cpu


def spread(seconds: tuple[float, ...]) -> str:
    return f"mean {mean(seconds):.2f} s, median {median(seconds):.2f} s, most {max(seconds):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--engine", default="proof")
    parser.add_argument("--model")
    parser.add_argument("--budget", type=int)
    parser.add_argument("--sample", type=int, help="search for the first N claims only")
    options = parser.parse_args()
    rows = list(read_gold_queries(options.folder / "scifact_claims.jsonl"))
    ids = {row.hypothesis: row.id for row in rows if half_of(row.hypothesis) == options.half}
    claims = list(ids)[: options.sample]
    engine = entails.load(options.engine, model=options.model)

    with TemporaryDirectory() as folder:
        index = Path(folder, "scifact.db")
        done, wall, cpu = timed(entails.index, options.folder / "scifact_corpus.jsonl.gz", index)
        size = index.stat().st_size / 1e6
        print(f"Index: {done.documents:,} documents, {size:.0f} MB, {wall:.1f} s, CPU {cpu:.1f} s")
        searcher = entails.open_index(index, engine=engine, budget=options.budget)
        searcher.search("Exercise lowers blood pressure.")  # loads the parser and the model
        results, walls, cpus = zip(*(timed(searcher.search, each) for each in claims), strict=True)
    print(f"Search: {spread(walls)}\nIts CPU time: {spread(cpus)}")
    print(f"Passages read: mean {mean(each.candidates for each in results):.1f}\n")

    searches = [replace(each, id=ids[each.hypothesis]) for each in results]
    RESULTS.mkdir(exist_ok=True)
    with atomic_output(RESULTS / f"search-{options.half}-{options.engine}.jsonl") as stream:
        write_rows((each.to_dict() for each in searches), stream)
    gold = [row for row in rows if row.hypothesis in claims]
    scores = evaluate_searches(gold, searches, signature=searches[0].signature)
    rich.print(render_search_evaluation(scores))


if __name__ == "__main__":
    main()
