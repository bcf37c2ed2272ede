"""Refit the files that classic engines load when they have not been trained.

    python scripts/fit_classic.py DATA overlap lexical alignment

DATA holds the development sets that are named below. Run it after any change to the features or
the alignment. An engine's file for other languages, if it ships one, is fitted on Italian RTE-3.
"""

import argparse
import random
from pathlib import Path

from entails.engines.classic import saving
from entails.engines.classic.names import CLASSIC_ENGINES
from entails.formats.pairs import read_labelled_pairs
from entails.proof import Label
from entails.recipe import Recipe

TRAINED = Path(saving.__file__).parent / "trained"
# The most pairs to take from each three-way set: long news texts, captions, and mixed genres.
MIX = {"pairs/dev/rte5.jsonl": 600, "pairs/dev/sick.jsonl": 1200, "pairs/dev/mnli.jsonl": 600}
ITALIAN = "formats/RTE3-ITA-dev-set.xml"
SEED = 0

Pairs = list[tuple[str, str, Label]]


def mixed(data: Path) -> Pairs:
    chance, pairs = random.Random(SEED), []
    for name, most in MIX.items():
        found, _ = read_labelled_pairs(data / name)
        pairs += chance.sample(found, min(most, len(found)))
    return pairs


def refit(recipe: Recipe, pairs: Pairs, path: Path) -> None:
    # The shipped vote names its members, and does not hold copies of them.
    settings = {"shipped": True} if recipe.engine == "vote" else {}
    recipe.train(pairs, settings, two_way=False, seed=SEED).save(path)
    print(f"{path.name}: {len(pairs):,} pairs")


def main() -> None:
    options = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("data", type=Path)
    options.add_argument("engines", nargs="+", choices=CLASSIC_ENGINES, metavar="engine")
    chosen = options.parse_args()
    # The kernels' weights name words of the pairs that they were trained on.
    if kernels := [name for name in chosen.engines if name.endswith("-kernel")]:
        options.error(f"{kernels[0]} ships no file. Use entails train.")
    pairs = mixed(chosen.data)
    for name in chosen.engines:
        refit(Recipe(name), pairs, TRAINED / f"{name}.json")
        if (other := TRAINED / f"{name}.other-languages.json").exists():
            italian, _ = read_labelled_pairs(chosen.data / ITALIAN)
            refit(Recipe(name, language="it"), italian, other)


if __name__ == "__main__":
    main()
