"""The entry point: a corpus and a method in, rules out."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from entails.acquisition.corpus.distribution import Distributions
from entails.acquisition.corpus.extraction import Extract, extracting
from entails.acquisition.corpus.instances import Candidate, Instances
from entails.acquisition.corpus.sources import OnError, all_sentences, finding
from entails.acquisition.corpus.tease import queries, tease
from entails.acquisition.corpus.templates import inverted, read_pivot, words_of
from entails.acquisition.corpus.verb_pairs import VerbPairs, is_verb
from entails.acquisition.corpus.vetting import vetted
from entails.acquisition.mined_rule import MinedRule
from entails.documents.terms import keys
from entails.errors import InputError
from entails.formats import BadRow
from entails.formats.output.partial import PartialFile
from entails.neural import NliModel

METHODS = ("dirt", "tease", "verbs", "directional")
TOP = 20  # rules for a pivot

_DEFAULT_PIVOTS = 10
_AnyPath = str | os.PathLike[str]


class Ranking(NamedTuple):
    """What a method finds for one pivot, before the model has seen it."""

    pivot: str
    candidates: list[Candidate]
    instances: Instances


def mine_corpus(
    paths: _AnyPath | Iterable[_AnyPath],
    method: str,
    *,
    pivots: Iterable[str] = (),
    top: int = TOP,
    parser: str | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    on_error: OnError | None = None,
    model: NliModel | None = None,
    saved: PartialFile | None = None,
) -> list[MinedRule]:
    """Up to `top` rules for each pivot, best first.

    `on_error` is given each document that cannot be read, and each pivot that the corpus lacks.
    Without it, the first of these is an `InputError`.
    """
    given = [pivots] if isinstance(pivots, str) else pivots
    templates = list(dict.fromkeys(map(read_pivot, given)))
    sources = [Path(each) for each in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    _check(sources, method, templates, top, jobs)
    on_error, model = on_error or _fail, model or NliModel()
    model.prepare()  # so that a missing model shows before the corpus is parsed
    rules: dict[frozenset[str], MinedRule] = {}
    with extracting(parser, jobs, scheduler, saved) as extract:
        for ranking in rankings(sources, method, templates, extract, on_error):
            if ranking.pivot not in ranking.instances:
                on_error(_absent(ranking.pivot, ranking.instances))
                continue
            for rule in vetted(*ranking, method, model, top):
                rules.setdefault(_sides(rule), rule)  # two pivots may find each other
    return list(rules.values())


def rankings(
    paths: Sequence[Path], method: str, pivots: Sequence[str], extract: Extract, on_error: OnError
) -> Iterator[Ranking]:
    if method == "tease":
        with finding(paths, on_error) as find:
            yield from (Ranking(pivot, *tease(pivot, find, extract)) for pivot in pivots)
        return
    instances = extract(all_sentences(paths, on_error))
    if method == "verbs":
        rank = VerbPairs(instances).similar
    else:
        distributions = Distributions(instances)
        rank = distributions.similar if method == "dirt" else distributions.directed
    for pivot in pivots or _most_frequent(instances, method):
        yield Ranking(pivot, rank(pivot) if pivot in instances else [], instances)


def _check(paths: Sequence[Path], method: str, pivots: Sequence[str], top: int, jobs: int) -> None:
    if method not in METHODS:
        raise InputError(f"There is no method {method!r}. Choose from: {', '.join(METHODS)}.")
    if not paths:
        raise InputError("Name at least one document, folder or index to mine.")
    for name, value in (("top", top), ("jobs", jobs)):
        if value < 1:
            raise InputError(f"{name} must be at least 1, not {value}.")
    if method == "tease" and not pivots:
        raise InputError('tease starts from a pivot. Give one, such as --pivot "X inhibit Y".')
    for pivot in pivots if method == "tease" else ():
        queries(pivot)


def _most_frequent(instances: Instances, method: str) -> list[str]:
    """Leaving out those that are all function words, as "X have Y" is."""
    fit = (each for each in instances if _keys(each) and (method != "verbs" or is_verb(each)))
    return sorted(fit, key=lambda each: (-len(instances[each]), each))[:_DEFAULT_PIVOTS]


def _absent(pivot: str, instances: Instances) -> BadRow:
    near = [each for each in instances if _keys(each) & _keys(pivot)]
    near.sort(key=lambda each: (-len(instances[each]), each))
    hint = f" It has {', '.join(map(repr, near[:3]))}." if near else ""
    return BadRow(pivot, f"The corpus has no instance of the pivot {pivot!r}.{hint}")


def _keys(template: str) -> set[str]:
    return set(keys(" ".join(words_of(template))))


def _sides(rule: MinedRule) -> frozenset[str]:
    """The same, whichever side is the source and whichever subject is called X."""
    sides = rule.source, rule.target
    swapped = (inverted(s) if s[0] == "X" else f"X{s[1:-1]}Y" for s in sides)
    return frozenset(" = ".join(sorted(each)) for each in (sides, swapped))


def _fail(row: BadRow) -> None:
    raise InputError(row.error)
