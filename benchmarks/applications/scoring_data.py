"""Seeded samples of the sets that `grade` and `compare` are fitted and measured on."""

import csv
import gzip
import json
import random
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lxml import etree

import entails
from entails.engines import Engine
from entails.engines.engine import Pair
from entails.proof import Judgement

SAVED = Path(__file__).parent.parent / "results" / "scoring-judgements.jsonl"
CORPORA = ("beetle", "sciEntsBank")
FITTED_ANSWERS = 300  # of each corpus
SYSTEMS = 4  # translations of each segment in a sample
Row = dict[str, Any]


class RememberedEngine(Engine):
    """The default engine, with its judgements kept on disk. Delete SAVED when it changes."""

    def __init__(self) -> None:
        self.engine = entails.load()
        SAVED.parent.mkdir(exist_ok=True)
        lines = SAVED.read_text(encoding="utf-8").splitlines() if SAVED.exists() else []
        self.known = {(row["text"], row["hypothesis"]): row for row in map(json.loads, lines)}

    @property
    def signature(self) -> str:
        return self.engine.signature

    def prepare(self) -> None:
        self.engine.prepare()

    def _judge_batch(self, pairs: Sequence[Pair]) -> list[Judgement]:
        new = [pair for pair in pairs if pair not in self.known]
        rows = [each.to_dict() for each in self.engine.judge_all(new)]
        self.known.update(zip(new, rows, strict=True))
        with SAVED.open("a", encoding="utf-8") as saved:
            saved.write("".join(json.dumps(row) + "\n" for row in rows))
        return [Judgement.from_dict(self.known[pair]) for pair in pairs]


def sample(rows: list[Any], size: int) -> list[Any]:
    """A larger sample holds each smaller one."""
    random.Random(0).shuffle(rows)
    return rows[:size]


def answers(data: Path, corpus: str, test: bool, size: int) -> list[Row]:
    folder = f"test/3way/{corpus}/test-unseen-questions/" if test else f"training/3way/{corpus}/"
    rows = []
    with zipfile.ZipFile(data / "applications/semeval-3way.zip") as archive:
        for name in sorted(archive.namelist()):
            if name.startswith(folder) and name.endswith(".xml"):
                root = etree.fromstring(archive.read(name))
                shared = {
                    "corpus": corpus,
                    "name": name,
                    "question": root.findtext("questionText"),
                    "reference": [each.text for each in root.iter("referenceAnswer")],
                }
                rows += [
                    {**shared, "answer": each.text, "label": each.get("accuracy")}
                    for each in root.iter("studentAnswer")
                ]
    return sample(rows, size)


def submissions(rows: list[Row]) -> list[tuple[str, list[str], str]]:
    return [(row["question"], row["reference"], row["answer"]) for row in rows]


def sick(data: Path, test: bool, size: int) -> list[Row]:
    path = data / "formats" / ("SICK_test_annotated.txt" if test else "SICK_train.txt")
    with path.open(encoding="utf-8", newline="") as lines:
        rows = [
            {
                "pair": (row["sentence_A"], row["sentence_B"]),
                "gold": float(row["relatedness_score"]),
            }
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
    return sample(rows, size)


def translations(data: Path, test: bool, size: int) -> list[Row]:
    """Some translations of each of some segments. The odd half by hash is for testing."""
    segments = defaultdict(list)
    with gzip.open(data / "applications/wmt_ted_zhen.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if zlib.crc32(str(row["segment"]).encode()) % 2 == test:
                pair = row["reference"], row["translation"]
                segments[row["segment"]].append({**row, "pair": pair, "gold": row["mqm"]})
    chosen = sample(sorted(segments), size // SYSTEMS)
    return [row for each in chosen for row in random.Random(each).sample(segments[each], SYSTEMS)]
