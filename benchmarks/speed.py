"""Time whole judgements and checks beside sentence-transformers' CrossEncoder, in one run.

    python benchmarks/speed.py DATA_FOLDER --peer PYTHON [--only PART] [--scale N]

PYTHON is an interpreter that has sentence-transformers. The CrossEncoder has the same model in
fp32, scores each sample at several batch sizes, and its best time counts. We get one pass, since a
second would find its parses cached.
"""

import argparse
import json
import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from statistics import median

import samples
from processes import ENTAILS, Cost, run, seconds
from samples import Pair
from usual_method import UsualMethod

import entails
from entails.resources import DEFAULT_MODEL, find_checkpoint

WARM_UP = 8
# Pairs, and the peer's batch sizes. Long pairs lose more to padding, so do best in small batches.
SETS = {"sick": (400, (8, 16, 32)), "mnli": (200, (4, 8, 16)), "rte5": (80, (2, 4, 8))}
ANSWERS = 6  # of each set
PAIR = ("The ferry left an hour late.", "The boat's departure was delayed.")

Race = tuple[str, float, float]  # a name, our seconds and the peer's


class Peer:
    def __init__(self, python: Path) -> None:
        revision = find_checkpoint(DEFAULT_MODEL).revision
        self.command = python, Path(__file__).parent / "peer.py", DEFAULT_MODEL, revision
        self.spent = 0.0

    @cached_property
    def _process(self) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        process = subprocess.Popen(self.command, stdin=pipe, stdout=pipe, text=True)
        print(json.dumps([[PAIR] * WARM_UP, WARM_UP]), file=process.stdin, flush=True)
        process.stdout.readline()
        return process

    def predict(self, pairs: Sequence[Pair], batch_size: int = 1) -> list[float]:
        print(json.dumps([pairs, batch_size]), file=self._process.stdin, flush=True)
        spent, scores = json.loads(self._process.stdout.readline())
        self.spent += spent
        return scores

    def seconds(self, work: Callable[..., object], *arguments: object) -> float:
        """Only the time inside its own `predict` counts."""
        self.spent = 0.0
        work(*arguments)
        return self.spent


def best_of_three(*command: str | Path) -> Cost:
    return min((run(*command) for _ in range(3)), key=lambda cost: cost.seconds)


def start(data: Path, peer: Peer, scale: float) -> Iterator[Race]:
    ours, theirs = best_of_three(*ENTAILS, "judge", *PAIR), best_of_three(*peer.command, *PAIR)
    print(f"  entails: {ours}; CrossEncoder: {theirs}; --help: {best_of_three(*ENTAILS, '--help')}")
    yield "process start to first verdict", ours.seconds, theirs.seconds


def pairs(data: Path, peer: Peer, scale: float) -> Iterator[Race]:
    for name, (size, batch_sizes) in SETS.items():
        found = samples.pairs(data / f"pairs/test/{name}.jsonl", WARM_UP + round(size * scale))
        list(entails.judge_all(found[:WARM_UP]))
        timed = found[WARM_UP:]
        ours = seconds(list, entails.judge_all(timed))
        theirs = min(peer.seconds(peer.predict, timed, size) for size in batch_sizes)
        yield f"{len(timed)} {name} pairs", ours, theirs


def latency(data: Path, peer: Peer, scale: float) -> Iterator[Race]:
    entails.judge(*PAIR)
    timed = samples.pairs(data / "pairs/test/sick.jsonl", 4000)[-round(60 * scale) :]
    ours = median(seconds(entails.judge, *pair) for pair in timed)
    theirs = median(peer.seconds(peer.predict, [pair]) for pair in timed)
    yield "one warm pair, median", ours, theirs


def checks(data: Path, peer: Peer, scale: float) -> Iterator[Race]:
    paths = sorted(data.glob("documents/test/*.jsonl*"))
    rows = [row for path in paths for row in samples.rows(path, round(ANSWERS * scale))]
    entails.check(*PAIR)
    ours = sum(seconds(entails.check, r["source"], r["answer"], r.get("question")) for r in rows)
    method = UsualMethod(peer.predict)  # one chunk at a time, so that none is padded
    theirs = sum(peer.seconds(method.score, row["source"], row["answer"]) for row in rows)
    yield f"{len(rows)} answers checked", ours, theirs


def main() -> None:
    parts = {each.__name__: each for each in (start, pairs, latency, checks)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds pairs/ and documents/")
    parser.add_argument("--peer", type=Path, required=True, metavar="PYTHON")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the samples' sizes")
    options = parser.parse_args()
    peer = Peer(options.peer)
    print("| | entails | CrossEncoder | ratio |")
    for part in options.only or parts:
        for name, ours, theirs in parts[part](options.data, peer, options.scale):
            print(f"| {name} | {ours:.3f} s | {theirs:.3f} s | {theirs / ours:.2f} |", flush=True)


if __name__ == "__main__":
    main()
