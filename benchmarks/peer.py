"""sentence-transformers' CrossEncoder, with the default model in fp32.

As a script it judges one pair, for the time from process start to the first verdict.
"""

import sys

import torch
from sentence_transformers import CrossEncoder

from entails.resources import DEFAULT_MODEL, find_checkpoint


def load() -> CrossEncoder:
    return CrossEncoder(
        DEFAULT_MODEL,
        revision=find_checkpoint(DEFAULT_MODEL).revision,
        device="cpu",
        model_kwargs={"dtype": torch.float32},  # The weights are stored in fp16.
    )


if __name__ == "__main__":
    print(load().predict([sys.argv[1:]], show_progress_bar=False))
