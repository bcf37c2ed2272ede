"""Readers and writers. lxml, openpyxl and the like are imported only when a file needs them."""

from entails.formats.atomic import read_atomic_pairs
from entails.formats.labels import parse_label_mapping
from entails.formats.output.writing import atomic_output, write_rows
from entails.formats.pairs import read_pairs
from entails.formats.predictions import read_predictions
from entails.formats.records.json_rows import read_json_rows
from entails.formats.rows import AtomicPair, BadRow, Pair, Prediction

__all__ = [
    "AtomicPair",
    "BadRow",
    "Pair",
    "Prediction",
    "atomic_output",
    "parse_label_mapping",
    "read_atomic_pairs",
    "read_json_rows",
    "read_pairs",
    "read_predictions",
    "write_rows",
]
