"""Compile WordNet 3.0 into the file that `entails.knowledge.wordnet` reads.

    apt-get install wordnet-base wordnet-sense-index
    python scripts/compile_wordnet.py

The same source gives the same file. The layout is described in `entails.knowledge.wordnet`.
"""

import argparse
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from entails.knowledge.wordnet import DATA_FILE, SECTION_BREAK, SENSE_POINTERS, SYNSET_POINTERS

FILE_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
POS_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
ADJECTIVE_POSITION = re.compile(r"\((a|p|ip)\)$")  # as in "galore(ip)"

Address = tuple[str, str]  # part of speech and byte offset: how WordNet names a synset


@dataclass
class Pointer:
    symbol: str
    target: Address
    source_word: int  # counted from 1; 0 stands for the whole synset
    target_word: int


@dataclass
class Entry:
    """One line of a data file; see wndb(5)."""

    address: Address
    lexicographer_file: int
    lemmas: list[str]
    pointers: list[Pointer]
    frames: list[tuple[int, int]]  # the frame, and the word it holds for (0 for all)


def parse_entry(line: str, pos: str) -> Entry:
    fields = iter(line.partition(" | ")[0].split())
    offset, lexicographer_file, _ = next(fields), int(next(fields)), next(fields)
    lemmas, pointers, frames = [], [], []
    for _ in range(int(next(fields), 16)):
        word, _ = next(fields), next(fields)
        lemmas.append(ADJECTIVE_POSITION.sub("", word).replace("_", " "))
    for _ in range(int(next(fields))):
        symbol, target, target_pos, words = (next(fields) for _ in range(4))
        address = target_pos.replace("s", "a"), target
        pointers.append(Pointer(symbol, address, int(words[:2], 16), int(words[2:], 16)))
    for _ in range(int(next(fields, "0"))):
        _, frame, word = (next(fields) for _ in range(3))
        frames.append((int(frame), int(word, 16)))
    return Entry((pos, offset), lexicographer_file, lemmas, pointers, frames)


def read_entries(source: Path) -> Iterator[Entry]:
    for pos, suffix in FILE_SUFFIXES.items():
        for line in (source / f"data.{suffix}").read_text("ascii").splitlines():
            if not line.startswith(" "):
                yield parse_entry(line, pos)


def read_notice(source: Path) -> str:
    """Princeton's licence, which heads every data file and must be on every copy."""
    lines = (source / "data.adv").read_text("ascii").splitlines()
    return "\n".join(line.strip().partition(" ")[2] for line in lines if line.startswith(" "))


def read_senses(source: Path) -> dict[tuple[str, Address], tuple[int, int]]:
    """The sense number and tagged frequency of each lemma in each synset; see senseidx(5)."""
    senses = {}
    for line in (source / "index.sense").read_text("ascii").splitlines():
        key, offset, number, count = line.split()
        lemma, _, code = key.partition("%")
        address = POS_OF_SENSE_KEY[code[0]], offset
        senses[lemma.replace("_", " "), address] = int(number), int(count)
    return senses


def index_lines(
    senses: dict[tuple[str, Address], tuple[int, int]], numbers: dict[Address, int]
) -> list[str]:
    synsets = defaultdict(list)
    for lemma, address in sorted(senses, key=senses.__getitem__):
        synsets[lemma, address[0]].append(str(numbers[address]))
    return sorted(f"{lemma}\t{pos}\t{' '.join(found)}" for (lemma, pos), found in synsets.items())


def synset_line(
    entry: Entry, senses: dict[tuple[str, Address], tuple[int, int]], numbers: dict[Address, int]
) -> str:
    words = []
    for position, lemma in enumerate(entry.lemmas, start=1):
        frames = sorted({frame for frame, word in entry.frames if word in (0, position)})
        links = [
            (pointer.symbol, numbers[pointer.target], pointer.target_word - 1)
            for pointer in entry.pointers
            if pointer.symbol in SENSE_POINTERS.values() and pointer.source_word == position
        ]
        number, count = senses[lemma.lower(), entry.address]
        words.append([lemma, number, count, frames, list(dict.fromkeys(links))])
    synset_links = [
        (pointer.symbol, numbers[pointer.target])
        for pointer in entry.pointers
        if pointer.symbol in SYNSET_POINTERS.values()
    ]
    record = [entry.address[0], entry.lexicographer_file, words, list(dict.fromkeys(synset_links))]
    return json.dumps(record, separators=(",", ":"))


def compile_wordnet(source: Path) -> bytes:
    entries = list(read_entries(source))
    senses = read_senses(source)
    numbers = {entry.address: number for number, entry in enumerate(entries)}
    sections = [
        read_notice(source),
        "\n".join(index_lines(senses, numbers)),
        "\n".join(synset_line(entry, senses, numbers) for entry in entries),
    ]
    content = SECTION_BREAK.join(section.encode("ascii") for section in sections)
    return gzip.compress(content, mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile WordNet 3.0 for entails.")
    parser.add_argument("--source", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=DATA_FILE)
    arguments = parser.parse_args()
    size = arguments.output.write_bytes(compile_wordnet(arguments.source))
    print(f"Wrote {arguments.output} ({size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
