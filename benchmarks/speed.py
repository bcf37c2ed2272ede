"""Time whole judgements beside sentence-transformers' CrossEncoder: same model, fp32, same run.

    python benchmarks/speed.py DATA_FOLDER [--sick N] [--rte5 N]

Needs sentence-transformers. The CrossEncoder scores the whole sample at each batch size and
its best time counts. We get one pass, since a second would find its parses cached.
"""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path

import torch
from sentence_transformers import CrossEncoder

import entails
from entails.resources import DEFAULT_MODEL, find_checkpoint

WARM_UP_PAIRS = 8
# Long pairs lose more to padding, so they do best in smaller batches.
PEER_BATCH_SIZES = {"sick": (4, 8, 16, 32, 64), "rte5": (1, 2, 4, 8, 16)}

Pair = tuple[str, str]


def sample(path: Path, size: int) -> list[Pair]:
    with path.open(encoding="utf-8") as lines:
        pairs = [(row["text"], row["hypothesis"]) for row in map(json.loads, lines)]
    random.Random(0).shuffle(pairs)
    return pairs[:size]


def peer_rate(peer: CrossEncoder, pairs: list[Pair], batch_size: int) -> float:
    started = time.perf_counter()
    peer.predict(pairs, batch_size=batch_size, show_progress_bar=False)
    return len(pairs) / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds pairs/test")
    parser.add_argument("--sick", type=int, default=200, metavar="N", help="SICK pairs to time")
    parser.add_argument("--rte5", type=int, default=60, metavar="N", help="RTE-5 pairs to time")
    arguments = parser.parse_args()

    engine = entails.load()
    peer = CrossEncoder(
        DEFAULT_MODEL,
        revision=find_checkpoint(DEFAULT_MODEL).revision,
        device="cpu",
        model_kwargs={"dtype": torch.float32},  # The weights are stored in fp16.
    )
    for name, size in (("sick", arguments.sick), ("rte5", arguments.rte5)):
        pairs = sample(arguments.data / f"pairs/test/{name}.jsonl", WARM_UP_PAIRS + size)
        warm_up, pairs = pairs[:WARM_UP_PAIRS], pairs[WARM_UP_PAIRS:]

        list(engine.judge_all(warm_up))
        started = time.perf_counter()
        bases = Counter(str(judgement.basis) for judgement in engine.judge_all(pairs))
        ours = len(pairs) / (time.perf_counter() - started)

        peer.predict(warm_up, show_progress_bar=False)
        rates = {batch: peer_rate(peer, pairs, batch) for batch in PEER_BATCH_SIZES[name]}
        best = max(rates.values())

        by_basis = ", ".join(f"{basis} {count}" for basis, count in bases.most_common())
        by_batch = ", ".join(f"batch {batch}: {rate:.1f}" for batch, rate in rates.items())
        print(f"{name}, {len(pairs)} pairs: {ours / best:.2f}× the CrossEncoder")
        print(f"  entails       {ours:6.1f} pairs/s  ({by_basis})")
        print(f"  CrossEncoder  {best:6.1f} pairs/s  ({by_batch})", flush=True)


if __name__ == "__main__":
    main()
