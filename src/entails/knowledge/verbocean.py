"""VerbOcean's relations between verbs, in lines such as "kill [stronger-than] wound :: 12.3".

They were mined from the web and are often wrong, so they never license a proof.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from entails.errors import InputError
from entails.formats.source import open_source
from entails.knowledge.rules import Origin, Rule
from entails.logic import Relation

_ENTRY = re.compile(r"^(\S+) \[([a-z-]+)\] (\S+) :: (-?\d+(?:\.\d+)?)\s*$", re.MULTILINE)
_RELATIONS = {
    "similar": Relation.EQUIVALENCE,
    "stronger-than": Relation.FORWARD,
    "opposite-of": Relation.ALTERNATION,
}
# That one event precedes or enables another says nothing of whether either implies the other.
_UNUSED = ("happens-before", "can-result-in", "low-vol", "unk")


def is_verbocean(sample: str) -> bool:
    return bool(_ENTRY.search(sample))


def read_verbocean(path: Path) -> list[Rule]:
    """One rule for each pair of verbs: the most specific relation, then the best attested."""
    best: dict[frozenset[str], tuple[tuple[bool, float], int, str, str, str]] = {}
    for line, (one, kind, other, score) in _entries(path):
        verbs, merit = frozenset((one, other)), (kind != "similar", float(score))
        if kind in _RELATIONS and (verbs not in best or merit > best[verbs][0]):
            best[verbs] = merit, line, one, kind, other
    return [
        Rule(
            f"{one} [{kind}] {other}",
            (one,),
            (other,),
            _RELATIONS[kind],
            origin=Origin.VERBOCEAN,
            verbs_only=True,
            place=f"{path}, line {line}",
        )
        for _, line, one, kind, other in best.values()
    ]


def _entries(path: Path) -> Iterator[tuple[int, tuple[str, ...]]]:
    with open_source(path) as source:
        for line, text in enumerate(source.lines(), 1):
            if text.startswith("#") or not text.strip():
                continue
            entry = _ENTRY.match(text)
            if not entry:
                raise InputError(f'{path}, line {line}: expected "verb [relation] verb :: score".')
            if entry[2] not in _RELATIONS and entry[2] not in _UNUSED:
                raise InputError(f"{path}, line {line}: {entry[2]!r} is not a VerbOcean relation.")
            yield line, entry.groups()
