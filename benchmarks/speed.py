"""Time whole judgements and checks beside sentence-transformers' CrossEncoder, in one run.

    python benchmarks/speed.py DATA_FOLDER [--only start|pairs|latency|checks] [--scale N]

Needs sentence-transformers. The CrossEncoder has the same model in fp32, scores each sample at
several batch sizes, and its best time counts. We get one pass, since a second would find its parses
cached, and ours come first, since torch in the process would slow Python's garbage collector.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median

import samples
from processes import ENTAILS, run
from usual_method import UsualMethod

import entails

WARM_UP = 8
# Pairs, and the peer's batch sizes. Long pairs lose more to padding, so do best in small batches.
SETS = {"sick": (400, (8, 16, 32)), "mnli": (200, (4, 8, 16)), "rte5": (80, (2, 4, 8))}
ANSWERS = 6  # of each set
PAIR = ("The ferry left an hour late.", "The boat's departure was delayed.")

# A name, our seconds, and how to get the peer's.
Race = tuple[str, float, Callable[[], float]]


def seconds(work: Callable[..., object], *arguments: object, **keywords: object) -> float:
    started = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - started


@cache
def peer() -> Callable[..., object]:
    from peer import load

    predict = partial(load().predict, show_progress_bar=False)
    predict([PAIR] * WARM_UP)
    return predict


def peer_at_best(pairs: list[samples.Pair], batch_sizes: tuple[int, ...]) -> float:
    return min(seconds(peer(), pairs, batch_size=size) for size in batch_sizes)


def start(data: Path, scale: float) -> Iterator[Race]:
    commands = (
        (*ENTAILS, "judge", *PAIR),
        (sys.executable, Path(__file__).parent / "peer.py", *PAIR),
    )
    ours, theirs = (
        min((run(*each) for _ in range(3)), key=lambda c: c.seconds) for each in commands
    )
    print(f"First verdict: entails {ours}; CrossEncoder {theirs}")
    print(f"--help: {min(run(*ENTAILS, '--help').seconds for _ in range(5)):.2f} s")
    yield "process start to first verdict", ours.seconds, lambda: theirs.seconds


def pairs(data: Path, scale: float) -> Iterator[Race]:
    for name, (size, batch_sizes) in SETS.items():
        found = samples.pairs(data / f"pairs/test/{name}.jsonl", WARM_UP + round(size * scale))
        list(entails.judge_all(found[:WARM_UP]))
        timed = found[WARM_UP:]
        ours = seconds(list, entails.judge_all(timed))
        yield f"{len(timed)} {name} pairs", ours, partial(peer_at_best, timed, batch_sizes)


def latency(data: Path, scale: float) -> Iterator[Race]:
    entails.judge(*PAIR)
    timed = samples.pairs(data / "pairs/test/sick.jsonl", 4000)[-round(60 * scale) :]
    ours = median(seconds(entails.judge, *pair) for pair in timed)
    yield "one warm pair, median", ours, lambda: median(seconds(peer(), [each]) for each in timed)


def checks(data: Path, scale: float) -> Iterator[Race]:
    paths = sorted(data.glob("documents/test/*.jsonl*"))
    rows = [row for path in paths for row in samples.rows(path, round(ANSWERS * scale))]
    entails.check(*PAIR)
    ours = sum(seconds(entails.check, r["source"], r["answer"], r.get("question")) for r in rows)

    def usual() -> float:
        # Chunks of 350 tokens are fastest one at a time.
        method = UsualMethod(lambda pairs: peer()(pairs, batch_size=1)[:, 0])
        return sum(seconds(method.score, row["source"], row["answer"]) for row in rows)

    yield f"{len(rows)} answers checked", ours, usual


def main() -> None:
    parts = {each.__name__: each for each in (start, pairs, latency, checks)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds pairs/ and documents/")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the samples' sizes")
    options = parser.parse_args()
    races = [
        race for name in options.only or parts for race in parts[name](options.data, options.scale)
    ]
    print("| | entails | CrossEncoder | ratio |")
    for name, ours, their_turn in races:
        theirs = their_turn()
        print(f"| {name} | {ours:.3f} s | {theirs:.3f} s | {theirs / ours:.2f} |", flush=True)


if __name__ == "__main__":
    main()
