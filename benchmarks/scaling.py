"""Time each feature from Python, from the command line and over HTTP, at three sizes.

    python benchmarks/scaling.py DATA_FOLDER [--only FEATURE] [--stream N]

Growth is the cost of the tenfold input over that of the large one, through the interface where
that is worst. Commands include their start. --stream instead follows the memory of one process
through that many different pairs.
"""

import argparse
import resource
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

import features
import samples
from client import Client, serving
from features import Feature, Job
from processes import ENTAILS, run, seconds

import entails

CLIENTS = 16
Times = tuple[float | None, ...]  # of Python, the command and HTTP


def all_features() -> dict[str, Feature]:
    modules = (import_module(f"features.{each.name}") for each in iter_modules(features.__path__))
    return {name: feature for module in modules for name, feature in module.FEATURES.items()}


def time_job(job: Job, client: Client) -> Times:
    def send() -> None:
        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(lambda request: client.ask(*request), job.requests))

    return (
        seconds(job.in_python) if job.in_python else None,
        run(*ENTAILS, *job.command).seconds if job.command else None,
        seconds(send) if job.requests else None,
    )


def time_feature(name: str, feature: Feature, data: Path, client: Client) -> str:
    sizes = (*feature.sizes, 10 * feature.sizes[1]) if feature.sizes else (1,)
    by_size = []
    for size in sizes:
        with TemporaryDirectory() as folder:
            by_size.append(time_job(feature.job(data, Path(folder), size), client))
    by_interface = list(zip(*by_size, strict=True))
    described = growth = ""
    if feature.sizes:
        described = f"{', '.join(f'{size:,}' for size in sizes)} {feature.unit}"
        growth = f"{max(tenfold / large for _, large, tenfold in by_interface if large):.1f}"
    return f"| {' | '.join((name, described, *map(cell, by_interface), growth))} |"


def cell(times: Sequence[float | None]) -> str:
    return ", ".join(f"{each:.{2 if each < 1 else 1}f}" for each in times if each)


def time_features(data: Path, only: Sequence[str]) -> None:
    entails.check("The ferry left an hour late.", "The boat's departure was delayed.")
    print("| feature | sizes | Python, s | command, s | HTTP, s | growth |")
    with serving() as client:
        for name, feature in sorted(all_features().items()):
            if not only or name.startswith(tuple(only)):
                print(time_feature(name, feature, data, client), flush=True)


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
    parser.add_argument("--only", action="append", help="the features whose names begin so")
    parser.add_argument("--stream", type=int, metavar="N")
    options = parser.parse_args()
    if options.stream:
        follow_memory(options.data, options.stream)
    else:
        time_features(options.data, options.only)


if __name__ == "__main__":
    main()
