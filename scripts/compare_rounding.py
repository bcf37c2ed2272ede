"""How often the default engine's 8-bit estimates give another label than fp32 throughout would.

python scripts/compare_rounding.py FOLDER [--sample N]
"""

import argparse
import random
from pathlib import Path

from remembered_model import RememberedModel

from entails.analysis.parsing.parser import Parser
from entails.components import Toolkit
from entails.engines import ProofEngine
from entails.formats import Pair, read_pairs
from entails.neural import NliModel


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("--sample", type=int, default=200, help="pairs from each file")
    options = arguments.parse_args()
    pairs = []
    for path in sorted(options.folder.glob("*.jsonl")):
        found = [(row.text, row.hypothesis) for row in read_pairs(path) if isinstance(row, Pair)]
        pairs += random.Random(0).sample(found, min(options.sample, len(found)))
    parser, toolkit = Parser(), Toolkit()
    quick = ProofEngine(parser, toolkit, NliModel()).judge_all(pairs)
    exact = ProofEngine(parser, toolkit, RememberedModel()).judge_all(pairs)
    changed = sum(one.label is not other.label for one, other in zip(quick, exact, strict=True))
    print(f"{changed} of {len(pairs)} labels differ ({changed / len(pairs):.2%})")


if __name__ == "__main__":
    main()
