"""One table of all the engines: accuracy, its interval and pairs a second, on three sets.

    python benchmarks/engines.py DATA/pairs [--engines NAME…] [--sets NAME…] [--again | --retime]

Each is trained on a set's development file and run on its test file: two-way for RTE, three-way for
SICK. Results are kept under benchmarks/results/, and only missing ones are measured.
"""

import argparse
import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest import mock

import samples

import entails
from entails import Label
from entails.analysis.parsing import parser as parsing
from entails.engines.classic import analysis
from entails.engines.classic.names import CLASSIC_ENGINES
from entails.evaluation import evaluate
from entails.formats import read_pairs
from entails.recipe import ENGINES

RESULTS = Path(__file__).parent / "results" / "engines"
SETS = {"rte3": "RTE-3", "rte5": "RTE-5", "sick": "SICK"}
TIMED = {"rte3": 60, "rte5": 30, "sick": 200}  # pairs


def accuracy(name: str, folder: Path, data_set: str, saved: Path) -> dict[str, Any]:
    two_way, started = data_set != "sick", time.process_time()
    if name in ENGINES:
        engine = entails.load(name)
    else:
        engine = entails.train(folder / f"dev/{data_set}.jsonl", name, two_way=two_way)
        engine.save(saved)
    training = time.process_time() - started
    gold = list(read_pairs(folder / f"test/{data_set}.jsonl"))
    judged = engine.judge_all((pair.text, pair.hypothesis) for pair in gold)
    answers = [replace(each, id=pair.id) for pair, each in zip(gold, judged, strict=True)]
    two_way = two_way or any(each.label is Label.NON_ENTAILMENT for each in answers)
    scores = evaluate(gold, answers, two_way=two_way, signature=engine.signature)
    interval = scores.intervals["accuracy"]
    return {
        "accuracy": scores.accuracy,
        "interval": interval,
        "two_way": two_way,
        "training": training,
    }


def speed(engine: str | Path, folder: Path, data_set: str) -> float:
    """Of a warm engine that has parsed none of the pairs."""
    loaded = entails.load(engine)
    first, *pairs = samples.pairs(folder / f"test/{data_set}.jsonl", TIMED[data_set] + 1)
    loaded.prepare()
    loaded.judge(*first)
    started = time.perf_counter()
    list(loaded.judge_all(pairs))
    return len(pairs) / (time.perf_counter() - started)


def cell(result: dict[str, Any], data_set: str) -> str:
    low, high = (100 * end for end in result["interval"])
    mark = "†" if result["two_way"] and data_set == "sick" else ""
    return f"{100 * result['accuracy']:.1f}{mark} ({low:.1f}–{high:.1f}) | {result['speed']:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--engines", nargs="+", default=[*CLASSIC_ENGINES, *ENGINES])
    parser.add_argument("--sets", nargs="+", default=list(SETS), choices=SETS)
    parser.add_argument("--again", action="store_true", help="measure what is kept, too")
    parser.add_argument("--retime", action="store_true", help="measure only the speeds again")
    options = parser.parse_args()
    RESULTS.mkdir(parents=True, exist_ok=True)
    # For accuracy the engines share their parses, which are most of the work.
    shared = parsing.Parser()
    columns = " | ".join(f"{SETS[each]} | pairs/s" for each in options.sets)
    print(f"| engine | {columns} |\n|---|{'---|---|' * len(options.sets)}")
    for name in options.engines:
        cells = []
        for data_set in options.sets:
            kept, saved = (RESULTS / f"{name}-{data_set}{end}.json" for end in ("", "-engine"))
            result = json.loads(kept.read_text()) if kept.exists() and not options.again else {}
            if not result:
                with (
                    mock.patch.object(analysis, "Parser", return_value=shared),
                    mock.patch.object(parsing, "_CACHE_SIZE", 10**6),
                ):
                    result = accuracy(name, options.folder, data_set, saved)
            if options.retime or "speed" not in result:
                result["speed"] = speed(
                    name if name in ENGINES else saved, options.folder, data_set
                )
                kept.write_text(json.dumps(result))
            cells.append(cell(result, data_set))
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
    print("\n† The engine is two-way, and is scored so.")


if __name__ == "__main__":
    main()
