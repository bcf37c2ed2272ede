"""A glossary: a table of terms, their meanings and, if need be, how the two are related."""

import re
from collections.abc import Iterator
from pathlib import Path

from entails.errors import InputError
from entails.formats.records.fields import Record, Schema, squeeze
from entails.formats.records.reading import read_records
from entails.knowledge.rules import Pattern, Rule, has_words, is_variable, read_pattern
from entails.logic import Relation

_SCHEMA = Schema(
    {
        "term": ("term", "word", "phrase", "abbreviation", "acronym", "from"),
        "meaning": ("meaning", "definition", "means", "stands for", "expansion", "synonym", "to"),
        "relation": ("relation", "relationship"),
    },
    required=("term", "meaning"),
)
_WORDINGS = {
    Relation.EQUIVALENCE: ("same", "same as", "means", "synonym", "equivalent", "stands for"),
    Relation.FORWARD: ("kind of", "a kind of", "is a kind of", "type of", "is a", "implies"),
    Relation.REVERSE: ("includes", "implied by"),
    Relation.ALTERNATION: ("excludes", "opposite", "opposite of", "antonym", "contradicts"),
    Relation.NEGATION: ("negates",),
}
_RELATIONS = {
    squeeze(wording): relation
    for relation, wordings in _WORDINGS.items()
    for wording in (relation.value, *wordings)
}
# "Paid time off (PTO)" gives two names to one thing.
_WITH_ACRONYM = re.compile(r"(.*?\S)\s*\(([A-Z][A-Z.&\d]+)\)")


def read_glossary(path: Path) -> Iterator[Rule]:
    for record in read_records(path, _SCHEMA):
        try:
            yield from _rules(record)
        except ValueError as error:
            raise InputError(f"{record.place}: {error}.") from None


def _rules(record: Record) -> Iterator[Rule]:
    if record.error:
        raise ValueError(record.error)
    terms, meanings, relation = _cell(record, "term"), _cell(record, "meaning"), _relation(record)
    for term in terms:
        for meaning in meanings:
            yield Rule(f"{term} → {meaning}", *_sides(term, meaning), relation, place=record.place)


def _cell(record: Record, column: str) -> list[str]:
    """The wordings in a cell, which semicolons keep apart."""
    wordings: list[str] = []
    for part in (record.string(column) or "").split(";"):
        wording = " ".join(part.split())
        named_twice = _WITH_ACRONYM.fullmatch(wording)
        wordings += named_twice.groups() if named_twice else [wording] if wording else []
    if not wordings:
        raise ValueError(f"the {column} is empty")
    return wordings


def _relation(record: Record) -> Relation:
    wording = record.string("relation") or "same"
    if wording == "=":
        return Relation.EQUIVALENCE
    if squeeze(wording) not in _RELATIONS:
        choices = ", ".join(repr(wordings[0]) for wordings in _WORDINGS.values())
        raise ValueError(f"{wording!r} is not a relation; use one of {choices}, or leave it blank")
    return _RELATIONS[squeeze(wording)]


def _sides(term: str, meaning: str) -> tuple[Pattern, Pattern]:
    """The letters in "X lays off Y" are variables, but not those in "Generation Z"."""
    are_clauses = all(is_variable(wording.split()[0]) for wording in (term, meaning))
    source, target = read_pattern(term, are_clauses), read_pattern(meaning, are_clauses)
    for wording, pattern in ((term, source), (meaning, target)):
        if not has_words(pattern):
            raise ValueError(f"{wording!r} has no word to look for")
    variables = sorted(filter(is_variable, source))
    if variables != sorted(filter(is_variable, target)) or len(set(variables)) < len(variables):
        raise ValueError("the term and its meaning must have the same variables, each once")
    # A dictionary writes its verbs as "to lay off".
    if target[0] == "to" and len(target) > 1 and not are_clauses:
        return source[1:] if source[0] == "to" and len(source) > 1 else source, target[1:]
    return source, target
