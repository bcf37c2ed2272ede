"""What the scripts that fit weights share."""

import argparse
import json
from pathlib import Path

import numpy as np


def folder_argument(usage: str) -> Path:
    options = argparse.ArgumentParser(description=usage)
    options.add_argument("folder", type=Path)
    return options.parse_args().folder


def table(signals: list[dict[str, float]]) -> np.ndarray:
    return np.array([list(each.values()) for each in signals])


def save_weights(path: Path, weights: dict) -> None:
    path.write_text(json.dumps({"format": 1, "weights": weights}, indent=1) + "\n")
