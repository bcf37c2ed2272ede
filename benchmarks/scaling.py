"""Time each feature from Python and from the command line, at three sizes.

    python benchmarks/scaling.py DATA_FOLDER [--only FEATURE] [--stream N]

The last column is the cost of the tenfold input over that of the large one. Commands include their
start. --stream instead follows the memory of one process through that many different pairs.
"""

import argparse
import resource
import time
from collections.abc import Iterator
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

import features
import samples
from processes import ENTAILS, run

import entails


def all_features() -> dict[str, features.Feature]:
    modules = (import_module(f"features.{each.name}") for each in iter_modules(features.__path__))
    return {name: feature for module in modules for name, feature in module.FEATURES.items()}


def time_features(data: Path, only: str) -> None:
    entails.check("The ferry left an hour late.", "The boat's departure was delayed.")
    print("| feature | sizes | interface | small | large | tenfold | growth |")
    for name, feature in all_features().items():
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
