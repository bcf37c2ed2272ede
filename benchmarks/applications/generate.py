"""`generate`: a seeded sample of its sentences, and how many are grammatical and entailed.

python benchmarks/applications/generate.py DATA [--half even] [--sample N]

It prints each sentence that has no verdict in benchmarks/labelled/generated.csv.
"""

import argparse
import csv
import json
import random
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import entails
from entails.verify import Verifier

LABELLED = Path(__file__).parent.parent / "labelled"
SOURCES = ("sick", "mnli", "rte3", "own")
SEED = 1


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def texts(data: Path, source: str, half: str) -> Iterator[tuple[str, str]]:
    """The project's own sentences are all held out."""
    if source == "own":
        lines = (LABELLED / "generated_from.txt").read_text("utf-8").splitlines()
        found = {text: str(n) for n, text in enumerate(lines, 1) if half == "odd"}
    else:
        rows = map(json.loads, (data / f"pairs/dev/{source}.jsonl").read_text("utf-8").splitlines())
        found = {r["text"]: r["id"] for r in rows if checksum(r["text"]) % 2 == (half == "odd")}
    for text in random.Random(SEED).sample(sorted(found), len(found)):
        yield f"{source}:{found[text]}", text


def sample(data: Path, half: str, size: int) -> Iterator[tuple[str, entails.Judgement]]:
    """From each source as many, and from each text one of its top ten, at random."""
    for source in SOURCES:
        tried = taken = 0
        for name, text in texts(data, source, half):
            tried += 1
            if found := entails.generate(text).sentences:
                yield name, random.Random(f"{SEED} {name}").choice(found)
                if (taken := taken + 1) == size // len(SOURCES):
                    break
        print(f"{source}: {taken} of {tried} texts gave a sentence")


def main(data: Path, half: str, size: int) -> None:
    with (LABELLED / "generated.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    verdicts = {(row["id"], row["crc32"]): row["model_labelled_fault"] for row in rows}
    # The faults of this sample led to fixes, so only its first reading is held out.
    held_out = [not row["model_labelled_fault"] for row in rows if not row["after_fixes"]]
    print(f"held out: {sum(held_out)} of {len(held_out)} grammatical and entailed")
    verifier, counts = Verifier(), Counter[str]()
    for name, proof in sample(data, half, size):
        key = name, f"{checksum(proof.hypothesis):08x}"
        counts[verifier.verify(proof).outcome.value] += 1
        counts[verdicts.get(key, "not labelled") or "grammatical and entailed"] += 1
        if key not in verdicts:
            rules = " ".join(step.rule for step in proof.steps)
            print(f"{key[0]},{key[1]},{rules}\n  {proof.evidence[0].quote}\n  {proof.hypothesis}")
    print(dict(counts))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=("even", "odd"), default="odd")
    parser.add_argument("--sample", type=int, default=100)
    given = parser.parse_args()
    main(given.data, given.half, given.sample)
