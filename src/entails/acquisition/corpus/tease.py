"""TEASE: find what the pivot is said of, and then what else is said of the same things."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from entails.acquisition.corpus.extraction import Extract
from entails.acquisition.corpus.instances import (
    Candidate,
    Instance,
    Instances,
    Occurrence,
    ranked,
)
from entails.acquisition.corpus.sources import Find
from entails.acquisition.corpus.templates import words_of
from entails.analysis.english import inflect
from entails.documents.terms import keys
from entails.errors import InputError

# These bound what is parsed for a pivot, however large the index is.
_MAX_SAMPLE = 2000  # sentences with the pivot's words
_MAX_ANCHOR_SETS = 500
_MAX_SENTENCES = 30  # an anchor set that has more is not characteristic of any one relation

# By sentence: the heads of the anchor sets that retrieved it, and how specific each set is.
_Anchored = dict[str, dict[tuple[str, ...], float]]


class _AnchorSet(NamedTuple):
    heads: tuple[str, str]
    keys: tuple[str, ...]  # of the slot anchors, and of the context anchors if it has any


def queries(pivot: str) -> list[tuple[str, ...]]:
    """The keys of the pivot's words, for each form of its verb."""
    verb, *rest = words_of(pivot)
    forms = [verb] if verb == "is" else [inflect(verb, tag) for tag in ("VB", "VBD", "VBN", "VBG")]
    found = [tuple(keys(" ".join((form, *rest)))) for form in forms]
    if not found[0]:
        raise InputError(f"The pivot {pivot!r} has no content word for tease to search by.")
    return list(dict.fromkeys(filter(None, found)))


def tease(pivot: str, find: Find, extract: Extract) -> tuple[list[Candidate], Instances]:
    """The templates by how many anchor sets they have, and the instances that show it."""
    sample = extract(_distinct(chain.from_iterable(map(find, queries(pivot))), _MAX_SAMPLE))
    if pivot not in sample:
        return [], sample
    anchor_sets = dict(islice(_productive(sample[pivot], find), _MAX_ANCHOR_SETS))
    anchored: _Anchored = defaultdict(dict)
    for anchors, places in anchor_sets.items():
        for place in places:
            anchored[place.sentence][anchors.heads] = 1 / len(places)
    # In "cuts and sews cloth", sewing is not another way to say cutting.
    for each in sample[pivot]:
        anchored[each.place.sentence].pop(each.heads, None)
    retrieved = dict.fromkeys(chain.from_iterable(anchor_sets.values()))
    found, candidates = {pivot: sample[pivot]}, []
    for template, instances in extract(p for p in retrieved if anchored[p.sentence]).items():
        candidate, fitting = _supported(template, instances, anchored)
        if fitting and template != pivot:
            candidates.append(candidate)
            found[template] = fitting
    return ranked(candidates), found


def _supported(
    template: str, instances: Sequence[Instance], anchored: _Anchored
) -> tuple[Candidate, list[Instance]]:
    """In its better orientation. The most specific anchor set breaks ties."""
    orientations = []
    for order in (1, -1):
        fitting = [
            each for each in instances if each.heads[::order] in anchored[each.place.sentence]
        ]
        specificities = (anchored[each.place.sentence][each.heads[::order]] for each in fitting)
        score = len({each.heads for each in fitting}) + max(specificities, default=0)
        orientations.append((Candidate(template, order < 0, score), fitting))
    return max(orientations, key=lambda each: each[0].score)


def _productive(
    instances: Iterable[Instance], find: Find
) -> Iterator[tuple[_AnchorSet, list[Occurrence]]]:
    """Two heads make an anchor set. Where that is too general, their modifiers are added."""
    is_general: dict[_AnchorSet, bool] = {}
    for each in instances:
        heads = " ".join(filler.text.split()[-1] for filler in (each.x, each.y))
        for words in (heads, f"{each.x.text} {each.y.text}"):
            anchors = _AnchorSet(each.heads, tuple(dict.fromkeys(keys(words))))
            if anchors not in is_general:
                places = _distinct(find(anchors.keys), _MAX_SENTENCES + 1) if anchors.keys else []
                is_general[anchors] = len(places) > _MAX_SENTENCES
                if 1 < len(places) <= _MAX_SENTENCES:
                    yield anchors, places
            if not is_general[anchors]:
                break


def _distinct(places: Iterable[Occurrence], limit: int) -> list[Occurrence]:
    found: dict[str, Occurrence] = {}
    for place in places:
        found.setdefault(place.sentence, place)
        if len(found) == limit:
            break
    return list(found.values())
