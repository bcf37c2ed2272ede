"""Compare our graph's probabilities with those of transformers in fp32.

    python benchmarks/parity.py DATA_FOLDER [--model NAME] [--pairs N]

Needs torch and transformers. Exits with 1 if a probability differs by more than 0.001.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import samples
import torch
from samples import Pair
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

from entails.neural import DEFAULT_MODEL, NliModel
from entails.resources import find_checkpoint

TOLERANCE = 0.001


def full_windows(model: NliModel, pairs: list[Pair]) -> list[Pair]:
    """Pairs near the length limit, where the farthest position buckets come into play."""
    text = " ".join(text for text, _ in pairs)
    hypothesis = pairs[0][1]
    return [(text[start:end], hypothesis) for start, end in model.windows(text, hypothesis)[:2]]


def reference_probabilities(folder: Path, pairs: list[Pair]) -> np.ndarray:
    # The checkpoint's tokenizer.json as published; AutoTokenizer would rebuild its normalizer.
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    columns = {label.lower(): column for column, label in model.config.id2label.items()}
    with torch.inference_mode():
        logits = torch.cat([model(torch.tensor([tokenizer.encode(*p)])).logits for p in pairs])
    order = [columns["entailment"], columns["contradiction"], columns["neutral"]]
    return logits.softmax(dim=1)[:, order].numpy()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds pairs/dev")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--pairs", type=int, default=20, help="pairs from each of three sets")
    arguments = parser.parse_args()

    model = NliModel(arguments.model)
    pairs = [
        pair
        for name in ("rte5", "mnli", "sick")
        for pair in samples.pairs(arguments.data / f"pairs/dev/{name}.jsonl", arguments.pairs)
        if model.fits(*pair)
    ]
    pairs += full_windows(model, pairs)
    ours = np.array(model.predict(pairs))
    theirs = reference_probabilities(find_checkpoint(arguments.model).folder(), pairs)

    difference = abs(ours - theirs).max()
    same_label = (ours.argmax(axis=1) == theirs.argmax(axis=1)).sum()
    print(model.signature)
    print(f"same label: {same_label} of {len(pairs)}; largest difference: {difference:.1e}")
    return 0 if difference <= TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
