"""sentence-transformers' CrossEncoder in fp32, in an environment and a process of its own.

    python benchmarks/peer.py MODEL REVISION [TEXT HYPOTHESIS]

Without a pair it answers lines of JSON: pairs and a batch size in, seconds and scores out.
"""

import json
import sys
import time

import torch
from sentence_transformers import CrossEncoder


def main(name: str, revision: str, *pair: str) -> None:
    # The weights are stored in fp16.
    settings = {"dtype": torch.float32}
    model = CrossEncoder(name, revision=revision, device="cpu", model_kwargs=settings)
    if pair:
        print(model.predict([pair], show_progress_bar=False))
        return
    for pairs, batch_size in map(json.loads, sys.stdin):
        started = time.perf_counter()
        scores = model.predict(pairs, batch_size=batch_size, show_progress_bar=False)
        print(json.dumps([time.perf_counter() - started, scores[:, 0].tolist()]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
